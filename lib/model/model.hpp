#pragma once

#include <memory>
#include <vector>

#include "linalg/layout.hpp"
#include "linalg/products.hpp"
#include "model/archive.hpp"

namespace bregkern {

enum class MapKind : std::int64_t { standardization = 1, learned = 2, affine = 3, kernel = 4, stacked = 5 };

// One step on the way from a raw point to its row of a factor. Points are columns here.
class PointMap {
 public:
  virtual ~PointMap() = default;
  virtual Index output_dimension() const = 0;
  virtual void apply(Matrix& points) const = 0;
  // Its kind, then what its constructor from a Reader takes.
  virtual void save(Writer& writer) const = 0;
  // How deeply models are nested in it.
  virtual int depth() const { return 0; }
};

// All the steps, in order. Immutable, so threads can share it.
class Model {
 public:
  static constexpr int max_depth = 32;

  explicit Model(Index input_dimension) : input_dimension_(input_dimension) {}

  Model then(std::shared_ptr<const PointMap> step) const;

  Index input_dimension() const { return input_dimension_; }
  Index output_dimension() const { return steps_.empty() ? input_dimension_ : steps_.back()->output_dimension(); }

  int depth() const;

  void save(Writer& writer) const;
  static Model load(Reader& reader, int depth = 0);

  void apply(Matrix& points) const;
  // Points are rows here.
  void transform(const View& points, MutableView result, Team& team) const;

 private:
  Index input_dimension_;
  std::vector<std::shared_ptr<const PointMap>> steps_;
};

}  // namespace bregkern
