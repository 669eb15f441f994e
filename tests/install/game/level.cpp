// Loads a scene, draws it, and prints its one pixel.
#include <cstdio>
#include <string>

#include <monster_assets/scene.h>

int main()
{
    const std::string json = R"({"layers": [{"name": "ground", "elements": [
        {"type": "rect", "width": 1, "height": 1, "color": "#102030"}]}]})";
    mon_compositor *compositor = mon_compositor_new(nullptr);
    mon_scene *scene = mon_scene_load(compositor, nullptr, json.data(), json.size(), nullptr);
    mon_premul pixel = {};
    const mon_status status = mon_scene_draw(scene, 0, mon_surface{&pixel, 1, 1, 0});
    std::printf("%d %d %d %d\n", pixel.r, pixel.g, pixel.b, pixel.a);
    mon_scene_free(scene);
    mon_compositor_free(compositor);
    return status == MON_OK ? 0 : 1;
}
