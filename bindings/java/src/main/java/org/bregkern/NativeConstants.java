package org.bregkern;

/** Takes the place of SWIG's interface of this name, which is empty too but cannot be made package-private. */
interface NativeConstants {}
