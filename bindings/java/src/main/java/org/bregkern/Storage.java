package org.bregkern;

/** The two steps that every _save function of the C API takes. */
final class Storage {
  private Storage() {}

  static byte[] save(Resource resource, SaveFunction function) {
    return Call.fill(new byte[1][], (call, out) -> {
      long address = call.read(resource);
      long[] size = new long[1];
      function.save(address, 0, null, size);
      out[0] = new byte[Arguments.arrayLength(size[0])];
      function.save(address, size[0], out[0], size);
    })[0];
  }

  interface SaveFunction {
    void save(long address, long capacity, byte[] out, long[] size);
  }
}
