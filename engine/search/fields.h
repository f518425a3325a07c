/* Copying one compiled object into another. */
#include <string.h>

/* The fields of the object's first class, which must hold no Python objects. A subclass may. */
static inline void copy_fields(void *into, void *other) {
    PyTypeObject *type = Py_TYPE((PyObject *)into);
    if (type->tp_base != &PyBaseObject_Type) type = type->tp_base;
    memcpy((PyObject *)into + 1, (PyObject *)other + 1, type->tp_basicsize - sizeof(PyObject));
}
