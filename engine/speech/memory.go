package speech

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

// returnMemory hands the system what ONNX Runtime has freed, which glibc would keep.
func returnMemory() { C.trim() }
