# The saved format that bregkern's other languages read too.

as_bytes <- function(x) {
  savable <- inherits(x, c("bregkern_kernel", "bregkern_model", "bregkern_constraints"))
  require_that(savable, x, "x", "a kernel, a fit, a model or a set of constraints")
  # A plain copy of the lazy vector, which would keep the handle alive.
  writeBin(if (inherits(x, "bregkern_fit")) x$solver else x$handle, raw())
}

from_bytes <- function(bytes, what) {
  require_that(is.raw(bytes), bytes, "bytes", "a raw vector")
  load <- function(type) bk(paste0(type, "_load"), length(bytes), bytes)
  switch(as_choice(what, "what", c("model", "kernel", "constraints", "fit")),
    model = new_model(load("model"), list()),
    kernel = new_kernel(load("factor"), list()),
    constraints = new_constraints(load("constraints")),
    fit = new_fit(load("solver"), NULL, new_monitor(FALSE)$history())
  )
}
