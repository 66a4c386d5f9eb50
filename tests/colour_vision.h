/* Lightness as people see it who lack one kind of cone, by the matrices of Machado, Oliveira and
 * Fernandes (2009) at full severity, and contrast as WCAG 2 defines it. */
#ifndef TESTS_COLOUR_VISION_H
#define TESTS_COLOUR_VISION_H

#include <math.h>
#include <stdint.h>

typedef enum { EYES_TYPICAL, EYES_PROTAN, EYES_DEUTAN, EYES_TRITAN, EYES_COUNT } Eyes;

/* From 0 to 1. */
static inline double luminance_to(Eyes eyes, uint32_t rgb) {
    static const double mixes[EYES_COUNT][3][3] = {
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        {{0.152286, 1.052583, -0.204868},
         {0.114503, 0.786281, 0.099216},
         {-0.003882, -0.048116, 1.051998}},
        {{0.367322, 0.860646, -0.227968},
         {0.280085, 0.672501, 0.047413},
         {-0.011820, 0.042940, 0.968881}},
        {{1.255528, -0.076749, -0.178779},
         {-0.078411, 0.930809, 0.147602},
         {0.004733, 0.691367, 0.303900}},
    };
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double light[3], sum = 0;
    for (int i = 0; i < 3; i++) {
        double level = (rgb >> (16 - 8 * i) & 0xff) / 255.0;
        light[i] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    for (int i = 0; i < 3; i++) {
        const double *mix = mixes[eyes][i];
        sum += weights[i] *
               fmin(fmax(mix[0] * light[0] + mix[1] * light[1] + mix[2] * light[2], 0), 1);
    }
    return sum;
}

/* From 1 to 21. */
static inline double contrast_to(Eyes eyes, uint32_t one, uint32_t other) {
    double a = luminance_to(eyes, one) + 0.05, b = luminance_to(eyes, other) + 0.05;
    return a > b ? a / b : b / a;
}

#endif
