#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "program.h"

double mix(int8_t a, int16_t b, uint16_t c, int32_t d, int64_t e, float f, double g, bool h, int32_t i, int32_t j) {
    return a + b + c + d + e + f + g + h + i + j;
}

int8_t low(int32_t value) { return (int8_t)value; }
bool isNull(int32_t *values) { return values == NULL; }

void square(int32_t *values, int32_t count) {
    for (int32_t index = 0; index < count; index++) values[index] *= values[index];
}

double weigh(const Main_Parcel *parcel) {
    const Main_Parcel *inner = ARK_OBJECT(Main_Parcel, parcel->inner);
    double extra = ARK_ELEMENTS(double, parcel->extras)[ARK_LENGTH(parcel->extras) - 1];
    return parcel->id + parcel->weight * parcel->isFull + extra + (inner == NULL ? 0 : weigh(inner));
}

const char *greet(const char *name) {
    static _Thread_local char text[64];
    snprintf(text, sizeof text, "hello %s (%zu)", name, strlen(name));
    return text;
}

void say(int32_t number) { printf("C says %d\n", number); }

void waitFor(int32_t *flags) {
    __atomic_store_n(&flags[0], 1, __ATOMIC_SEQ_CST);
    while (__atomic_load_n(&flags[1], __ATOMIC_SEQ_CST) == 0) usleep(100);
}
