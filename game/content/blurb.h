/* What every piece of content is called. */
#ifndef CONTENT_BLURB_H
#define CONTENT_BLURB_H

typedef struct {
    const char *name;  /* as in frames, files and the sprite sheet */
    const char *title; /* "Brass Needle" */
    const char *text;  /* "Shots pierce enemies"; may be empty */
} Blurb;

#endif
