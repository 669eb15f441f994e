#include "scene/graph.h"

#include <string.h>

typedef enum { UNSEEN, OPEN, DONE } progress;

// Gives a node that is in a cycle, or 0.
static int add_steps(mon_graph *graph, int index, progress *seen)
{
    if (index <= 0 || seen[index] == DONE)
        return 0;
    if (seen[index] == OPEN)
        return index;
    seen[index] = OPEN;
    for (int i = 0; i < 2; i++) {
        int cycle = add_steps(graph, graph->nodes[index].inputs[i], seen);
        if (cycle)
            return cycle;
    }
    seen[index] = DONE;
    graph->steps[graph->step_count++] = index;
    return 0;
}

// A node works in its input's buffer if nothing else will read that, so a chain needs only one.
static void assign_buffers(mon_graph *graph)
{
    int readers[MON_GRAPH_MAX_NODES + 1] = {0}; // of each node
    for (int step = 0; step < graph->step_count; step++)
        for (int i = 0; i < 2; i++)
            if (graph->nodes[graph->steps[step]].inputs[i] >= 0)
                readers[graph->nodes[graph->steps[step]].inputs[i]]++;
    int waiting[MON_GRAPH_MAX_NODES + 1] = {readers[0]}; // the readers left for each buffer
    graph->buffer_count = 1;
    for (int step = 0; step < graph->step_count; step++) {
        mon_graph_node *node = &graph->nodes[graph->steps[step]];
        int buffer = node->inputs[0] >= 0 ? graph->nodes[node->inputs[0]].buffer : -1;
        if (buffer < 0 || --waiting[buffer] > 0)
            for (buffer = 0; waiting[buffer] > 0;)
                buffer++;
        if (node->inputs[1] >= 0)
            waiting[graph->nodes[node->inputs[1]].buffer]--;
        node->buffer = buffer;
        waiting[buffer] = readers[graph->steps[step]];
        graph->buffer_count += buffer == graph->buffer_count;
        graph->blurs |= node->kind->blurs;
    }
}

// A fade of the scene must not change the shape of a mask. Scenes of the first release do fade
// the alpha of a `color` or a `gradient` that masks, so that stays.
static void find_masks(mon_graph *graph)
{
    enum { SEEN = 1, AS_ALPHA = 2, AS_LUMINANCE = 4 };
    int uses[MON_GRAPH_MAX_NODES + 1] = {0};
    uses[graph->output] = SEEN;
    for (int step = graph->step_count; step-- > 0;) {
        mon_graph_node *node = &graph->nodes[graph->steps[step]];
        int own = uses[graph->steps[step]];
        bool is_image = node->kind == &mon_effect_kinds[MON_EFFECT_IMAGE];
        node->only_masks = own == AS_LUMINANCE || (is_image && !(own & SEEN));
        int as_mask = node->settings.by == MON_MASK_BY_ALPHA ? AS_ALPHA : AS_LUMINANCE;
        if (node->inputs[0] >= 0)
            uses[node->inputs[0]] |= own;
        if (node->inputs[1] >= 0)
            uses[node->inputs[1]] |=
                node->kind == &mon_effect_kinds[MON_EFFECT_MASK] ? as_mask : own;
    }
}

int mon_graph_schedule(mon_graph *graph)
{
    progress seen[MON_GRAPH_MAX_NODES + 1] = {UNSEEN};
    int cycle = add_steps(graph, graph->output, seen);
    int needed = graph->step_count;
    // A cycle is a mistake even where the output does not need it.
    for (int i = 1; !cycle && i < graph->count; i++)
        cycle = add_steps(graph, i, seen);
    graph->step_count = needed;
    if (cycle)
        return cycle;
    assign_buffers(graph);
    find_masks(graph);
    return 0;
}

mon_premul *mon_graph_run(const mon_graph *graph, mon_effect_canvas canvas,
                          const mon_premul *const *layers)
{
    mon_premul *buffers = canvas.pixels;
    mon_color_transform global = canvas.global;
    size_t area = (size_t)canvas.width * (size_t)canvas.height;
    for (int step = 0; step < graph->step_count; step++) {
        const mon_graph_node *node = &graph->nodes[graph->steps[step]];
        const mon_premul *inputs[2] = {NULL, layers[graph->steps[step]]};
        for (int i = 0; i < 2; i++)
            if (node->inputs[i] >= 0)
                inputs[i] = buffers + area * (size_t)graph->nodes[node->inputs[i]].buffer;
        canvas.pixels = buffers + area * (size_t)node->buffer;
        canvas.second = inputs[1];
        canvas.global = node->only_masks ? MON_COLOR_UNCHANGED : global;
        if (inputs[0] && inputs[0] != canvas.pixels)
            memcpy(canvas.pixels, inputs[0], area * sizeof *buffers);
        if (node->kind->run)
            node->kind->run(&canvas, &node->settings);
    }
    return canvas.pixels;
}
