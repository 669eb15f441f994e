// What a sync does to one output, and why.
#ifndef MON_PROJECT_SYNC_CHANGE_H
#define MON_PROJECT_SYNC_CHANGE_H

typedef enum {
    MON_OUTPUT_WRITTEN,
    MON_OUTPUT_REMOVED,
    MON_OUTPUT_CONFIRMED, // it had to be made again, and came out as it was
} mon_output_fate;

typedef struct {
    const char *path;
    mon_output_fate fate;
    const char *reason;
} mon_output_change;

#endif
