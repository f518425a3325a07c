/* What inline.pxd cannot say in Cython. */
#include <string.h>

#define ONES 0111111111111111111111ULL
#define EVEN_LANES 007070707070707070707ULL
#define EVEN_SIXES 000770077007700770077ULL
#define EACH_SIX 001010101010101010101ULL
#define EACH_TWELVE 000010001000100010001ULL

static const char BUCKETS[] = {0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 11};

/* The fields of the object's first class, which must hold no Python objects. A subclass may. */
static inline void copy_fields(void *into, void *other) {
    PyTypeObject *type = Py_TYPE((PyObject *)into);
    if (type->tp_base != &PyBaseObject_Type) type = type->tp_base;
    memcpy((PyObject *)into + 1, (PyObject *)other + 1, type->tp_basicsize - sizeof(PyObject));
}
