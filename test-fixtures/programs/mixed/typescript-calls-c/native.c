#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "program.h"

int32_t add(int32_t left, int32_t right) { return left + right; }
uint32_t flip(uint32_t bits) { return ~bits; }
uint64_t twice(uint64_t value) { return value * 2; }
uint64_t length(const char *text) { return text == NULL ? 0 : strlen(text); }
const char *sign(double value) { return value < 0 ? "négatif" : NULL; }

void scale(float *values, uint64_t count, float factor) {
    for (uint64_t index = 0; index < count; index++) values[index] *= factor;
}
