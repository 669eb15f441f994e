// An identity as others take it: a token, a block for a catalog, and a request for an image
// generator. Each depends on its arguments alone, so it can be committed and compared.
#ifndef MON_EMIT_IDENTITY_DOCUMENTS_H
#define MON_EMIT_IDENTITY_DOCUMENTS_H

#include "base/json.h"
#include "catalog/identity.h"

typedef struct {
    const char *scenery;    // what a request with no species is for; otherwise NULL
    const char *pose;       // or NULL
    const char *context;    // the setting, or NULL
    mon_phrases references; // ready to open
    const char *control;    // the path of a control map, or NULL
    const char *map;        // what that shows, such as "depth"
} mon_image_request;

// These add their members to `object`. A request for scenery has a NULL `identity`.
void mon_identity_add_token(cJSON *object, const mon_identity *identity);
void mon_identity_add_request(cJSON *object, const mon_identity *identity,
                              const mon_image_request *request);

// Appends the YAML that goes under a species.
void mon_identity_write_block(const mon_identity *identity, mon_buffer *yaml);

#endif
