#include <stdint.h>

int32_t add(int32_t left, int32_t right) { return (int32_t)((uint32_t)left + (uint32_t)right); }

int32_t first(int32_t *values) { return values[0]; }
