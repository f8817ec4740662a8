# The library goes beside the wrapper that loads it.
folder <- file.path(R_PACKAGE_DIR, paste0("libs", R_ARCH))
dir.create(folder, recursive = TRUE, showWarnings = FALSE)
stopifnot(file.copy(Sys.glob(c(paste0("bregkern", SHLIB_EXT), "libbregkern.*", "symbols.rds")), folder, TRUE))
stopifnot(file.copy("THIRD-PARTY-NOTICES.txt", R_PACKAGE_DIR, TRUE))
