/* The C side of suites/interfaces.py, which describes the protocol. A second argument asks for column-major arrays. */
#include <bregkern/bregkern.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
  double* data;
  int64_t rows;
  int64_t columns;
} Matrix;

static int column_major;
#define MATRIX(m) (m).data, (m).rows, (m).columns, column_major ? 1 : (m).columns, column_major ? (m).rows : 1

static Matrix points, queries, invalid, sheet, bounds, weights[3];
static int64_t *labels, *first, *second;
static bk_relation* relations;
static bk_options *options, *options_for[3];
static bk_model* model;

static void check(bk_error error) {
  if (error == BK_OK) return;
  fprintf(stderr, "%s\n", bk_last_error());
  exit(1);
}

static void* room(int64_t count) {
  void* memory = malloc(8 * count);
  if (memory == NULL) abort();
  return memory;
}

static Matrix new_matrix(int64_t rows, int64_t columns) { return (Matrix){room(rows * columns), rows, columns}; }

static Matrix read_matrix(const char* name) {
  double size[2];
  FILE* file = fopen(name, "rb");
  if (file == NULL || fread(size, 8, 2, file) != 2) abort();
  const Matrix matrix = new_matrix((int64_t)size[0], (int64_t)size[1]);
  for (int64_t at = 0; at < matrix.rows * matrix.columns; ++at) {
    const int64_t place = column_major ? at % matrix.columns * matrix.rows + at / matrix.columns : at;
    if (fread(&matrix.data[place], 8, 1, file) != 1) abort();
  }
  fclose(file);
  return matrix;
}

static int64_t* read_integers(const char* name) {
  const Matrix values = read_matrix(name);
  int64_t* integers = room(values.rows);
  for (int64_t at = 0; at < values.rows; ++at) integers[at] = (int64_t)values.data[at];
  free(values.data);
  return integers;
}

static bk_factor* borrow(Matrix matrix) {
  bk_factor* factor = NULL;
  check(bk_factor_borrow(MATRIX(matrix), &factor));
  return factor;
}

/* Each of these three takes over its argument, and returns the first number of the result. */
static double first_of(double* values) {
  const double value = values[0];
  free(values);
  return value;
}

static double read_rows(bk_factor* factor) {
  int64_t rows = 0;
  int64_t columns = 0;
  check(bk_factor_rows(factor, &rows));
  check(bk_factor_columns(factor, &columns));
  const Matrix out = new_matrix(rows, columns);
  check(bk_factor_read(factor, MATRIX(out)));
  bk_factor_free(factor);
  return first_of(out.data);
}

static double read_fit(bk_solver* solver) {
  bk_factor* learned = NULL;
  double objective = 0;
  check(bk_solver_factor(solver, &learned));
  read_rows(learned);
  check(bk_solver_objective(solver, &objective));
  bk_solver_free(solver);
  return objective;
}

static bk_solver* learn(void) {
  bk_solver* solver = NULL;
  check(bk_learn_from_labels(MATRIX(points), labels, options, &solver));
  return solver;
}

static double solve(const bk_factor* factor, bk_divergence divergence) {
  bk_constraints* constraints = NULL;
  bk_solver* solver = NULL;
  bk_status status = BK_STATUS_UNSOLVED;
  check(bk_constraints_create(&constraints));
  check(bk_constraints_add_distances(constraints, bounds.rows, first, second, relations, bounds.data,
                                     weights[divergence].data));
  check(bk_solver_create(factor, constraints, options_for[divergence], &solver));
  check(bk_solver_solve(solver, &status));
  if (status != BK_STATUS_OPTIMAL) abort();
  bk_constraints_free(constraints);
  return read_fit(solver);
}

static double logdet(const bk_factor* factor) { return solve(factor, BK_LOGDET); }
static double vonneumann(const bk_factor* factor) { return solve(factor, BK_VON_NEUMANN); }
static double frobenius(const bk_factor* factor) { return solve(factor, BK_FROBENIUS); }

static double from_labels(const bk_factor* none) {
  (void)none;
  return read_fit(learn());
}

static double transform(const bk_factor* none) {
  (void)none;
  const Matrix out = new_matrix(points.rows, points.columns);
  check(bk_model_transform(model, MATRIX(points), options, MATRIX(out)));
  return first_of(out.data);
}

static double correlation(const bk_factor* none) {
  (void)none;
  const Matrix out = new_matrix(invalid.rows, invalid.columns);
  double distance = 0;
  check(bk_nearest_correlation(MATRIX(invalid), options, MATRIX(out), NULL, &distance));
  free(out.data);
  return distance;
}

static double distances(const bk_factor* factor) {
  double* out = room(bounds.rows);
  check(bk_factor_distances(factor, bounds.rows, first, second, options, out));
  return first_of(out);
}

static double rbf(const bk_factor* factor) {
  bk_factor* result = NULL;
  check(bk_factor_rbf(factor, 0, 51, 0, options, &result));
  return read_rows(result);
}

static double components(const bk_factor* factor) {
  bk_factor* result = NULL;
  check(bk_factor_components(factor, 2, options, NULL, NULL, &result));
  return read_rows(result);
}

static double kmeans(const bk_factor* factor) {
  bk_clustering* clustering = NULL;
  int64_t* clusters = room(points.rows);
  double inertia = 0;
  check(bk_kmeans(factor, 7, 1, options, &clustering));
  check(bk_clustering_labels(clustering, points.rows, clusters));
  check(bk_clustering_inertia(clustering, &inertia));
  bk_clustering_free(clustering);
  free(clusters);
  return inertia;
}

static double neighbors(const bk_factor* factor) {
  bk_factor* asked = borrow(queries);
  int64_t* rows = room(5 * queries.rows);
  double* found = room(5 * queries.rows);
  check(bk_neighbors(factor, asked, 5, options, 5 * queries.rows, rows, found));
  bk_factor_free(asked);
  free(rows);
  return first_of(found);
}

static double unfold(const bk_factor* factor) {
  bk_unfolding* unfolding = NULL;
  bk_factor* embedding = NULL;
  check(bk_unfold(factor, 8, 2, options, &unfolding));
  check(bk_unfolding_embedding(unfolding, &embedding));
  bk_unfolding_free(unfolding);
  return read_rows(embedding);
}

static double save(const bk_factor* factor) {
  int64_t size = 0;
  bk_factor* loaded = NULL;
  check(bk_factor_save(factor, 0, NULL, &size));
  uint8_t* bytes = room(size / 8);
  check(bk_factor_save(factor, size, bytes, &size));
  check(bk_factor_load(size, bytes, &loaded));
  free(bytes);
  return read_rows(loaded);
}

static const struct Job {
  const char* name;
  double (*run)(const bk_factor* factor);
  const Matrix* input; /* Of the factor, if the job takes one. */
} jobs[] = {{"labels", from_labels, NULL},
            {"logdet", logdet, &points},
            {"vonneumann", vonneumann, &points},
            {"frobenius", frobenius, &points},
            {"transform", transform, NULL},
            {"distances", distances, &points},
            {"rbf", rbf, &points},
            {"components", components, &points},
            {"kmeans", kmeans, &points},
            {"neighbors", neighbors, &points},
            {"correlation", correlation, NULL},
            {"unfold", unfold, &sheet},
            {"save", save, &points}};

static bk_options* make_options(int64_t seed) {
  bk_options* result = NULL;
  check(bk_options_create(&result));
  check(bk_options_set_threads(result, 1));
  check(bk_options_set_seed(result, seed));
  return result;
}

static void read_inputs(void) {
  const char* weight_files[] = {"logdet", "vonneumann", "frobenius"};
  int64_t* seed = read_integers("seed");
  int64_t* signs = read_integers("relations");
  points = read_matrix("points");
  queries = read_matrix("queries");
  invalid = read_matrix("invalid");
  sheet = read_matrix("sheet");
  bounds = read_matrix("bounds");
  labels = read_integers("labels");
  first = read_integers("i");
  second = read_integers("j");
  relations = room(bounds.rows);
  for (int64_t at = 0; at < bounds.rows; ++at) relations[at] = (bk_relation)signs[at];
  options = make_options(*seed);
  for (bk_divergence divergence = 0; divergence < 3; ++divergence) {
    weights[divergence] = read_matrix(weight_files[divergence]);
    options_for[divergence] = make_options(*seed);
    check(bk_options_set_divergence(options_for[divergence], divergence));
  }
  bk_solver* solver = learn();
  check(bk_solver_model(solver, &model));
  bk_solver_free(solver);
  free(seed);
  free(signs);
}

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int main(int count, char** arguments) {
  if (count < 2 || chdir(arguments[1]) != 0) return 1;
  column_major = count > 2;
  read_inputs();
  for (char line[64]; fgets(line, sizeof line, stdin) != NULL;) {
    const struct Job* job = jobs;
    while (strncmp(line, job->name, strlen(job->name)) != 0) ++job;
    const long repeats = strtol(strchr(line, ' '), NULL, 10);
    const double start = seconds_now();
    double result = 0;
    for (long done = 0; done < repeats; ++done) {
      bk_factor* factor = job->input == NULL ? NULL : borrow(*job->input);
      result = job->run(factor);
      bk_factor_free(factor);
    }
    printf("%.17g %.17g\n", seconds_now() - start, result);
    fflush(stdout);
  }
  return 0;
}
