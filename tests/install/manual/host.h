// What the manual's examples leave to the game.
#ifndef HOST_H
#define HOST_H

#ifdef __cplusplus
extern "C" {
#endif

void *your_loader(const char *folder, const char *name, int *width, int *height);
// Saves each picture that it is given, as shown_1.png, shown_2.png and so on.
void your_display(const void *rgba, int width, int height);

void run_library_examples(void);
void run_header_example(void);
void play_an_attack(void);

#ifdef __cplusplus
}
#endif

#endif
