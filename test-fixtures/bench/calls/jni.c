#include <jni.h>
#include <stdint.h>

JNIEXPORT jint JNICALL Java_Native_add(JNIEnv *env, jclass class, jint left, jint right) {
    return (jint)((uint32_t)left + (uint32_t)right);
}

JNIEXPORT jint JNICALL Java_Native_first(JNIEnv *env, jclass class, jintArray array) {
    jint value;
    (*env)->GetIntArrayRegion(env, array, 0, 1, &value);
    return value;
}
