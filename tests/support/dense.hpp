// Problems written out in full, and the defining formulas evaluated on them directly. Nothing here calls the library.
#pragma once

#include <bregkern/bregkern.h>

#include <Eigen/Core>
#include <limits>
#include <random>
#include <string>
#include <vector>

namespace testing {

using Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Labels = std::vector<std::int64_t>;

inline constexpr double hard = std::numeric_limits<double>::infinity();

enum class Kind { distance, entry, triplet, trace, matrix, vector };

struct Rule {
  Kind kind;
  std::int64_t i;
  std::int64_t j;
  bk_relation relation;
  double bound;
  double weight = hard;
  std::int64_t k = 0;
  Matrix a{};  // z for Kind::vector.
};

inline Rule distance(Index i, Index j, bk_relation relation, double bound, double weight = hard) {
  return {Kind::distance, i, j, relation, bound, weight};
}

struct Task {
  Matrix g;
  std::vector<Rule> rules{};
  bk_divergence divergence = BK_LOGDET;
};

// G' A G.
Matrix reduced(const Rule& rule, const Matrix& g);
// tr(K A), for K = (G B)(G B)'.
double attained(const Rule& rule, const Matrix& g, const Matrix& b);
// The sum of the absolute eigenvalues of G' A G.
double size_of(const Rule& rule, const Matrix& g);
// A weight that is about as stiff under any divergence as `weight` is under LogDet.
double comparable_weight(const Task& task, const Rule& rule, double weight);

struct Audit {
  double objective;
  double dual;
  double violation;
  double rounding;  // How far these formulas themselves can be trusted.
};

// Recomputes from B and y what the solver claims of them.
Audit audit(const Task& task, const Matrix& b, const Vector& y);

// An orthonormal basis.
Matrix range_of(const Matrix& g);
double median_eigenvalue(const Matrix& g);
Vector eigenvalues(const Matrix& symmetric);
Matrix spectral_function(const Matrix& symmetric, double (*function)(double));
Matrix orthonormal_columns(const Matrix& matrix);

inline double largest(const Matrix& matrix) {
  return matrix.size() == 0 ? 0 : matrix.cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

class Generator {
 public:
  explicit Generator(unsigned seed) : engine_(seed) {}
  double uniform(double low = 0, double high = 1) { return std::uniform_real_distribution(low, high)(engine_); }
  Index below(Index count) { return std::uniform_int_distribution<Index>(0, count - 1)(engine_); }
  Matrix normal(Index rows, Index columns);
  Matrix symmetric(Index size);
  // Distances bounded on either side of their present values, which conflict when there are many.
  Task pair_task(Index rows, Index columns, Index count, double weight);
  // A constraint of that kind whose bound is not yet set.
  Rule rule(Kind kind, Index rows);
  // Constraints of every kind, which some kernel G B B' G' meets with the given relative room to spare.
  Task planted_task(bk_divergence divergence, const Matrix& g, Index count, double room, bool only_distances = false);

 private:
  std::mt19937_64 engine_;
};

Matrix read_csv(const std::string& path);

}  // namespace testing
