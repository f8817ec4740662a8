// The C API, for every language. Each language's own file sets its typemaps and then includes this one.

%{
#include <bregkern/bregkern.h>
%}

#define BK_API

%include <bregkern/common.h>
%include <bregkern/divergence.h>
%include <bregkern/options.h>
%include <bregkern/factor.h>
%include <bregkern/kernels.h>
%include <bregkern/constraints.h>
%include <bregkern/solver.h>
%include <bregkern/model.h>
%include <bregkern/clustering.h>
%include <bregkern/neighbors.h>
%include <bregkern/correlation.h>
%include <bregkern/unfolding.h>
%include <bregkern/partitions.h>
%include <bregkern/storage.h>
