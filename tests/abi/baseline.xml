<abi-corpus version='2.1' soname='libbregkern.so.0'>
  <elf-function-symbols>
    <elf-symbol name='bk_classify' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_clustering_assign' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_clustering_centers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_clustering_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_clustering_inertia' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_clustering_labels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_differences' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_distances' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_entries' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_labels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_pairs' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_sparse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_trace' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_triplets' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_add_vectors' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_append' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_constraints_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_distance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_factor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_from_factor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_gap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_iterations' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_largest_change' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_missing_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_covariance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_entry_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_fixed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_lower_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_min_eigenvalue' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_rank' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_upper_bounds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_set_variable_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_solve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_correlation_summary' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_count_messages_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_default_pair_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_borrow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_columns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_combine' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_components' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_default_gamma' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_distances' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_divergence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_entries' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_from_function' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_from_matrix' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_identity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_landmark_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_landmarks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_linear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_merge_summaries' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_model' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_polynomial' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_rank' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_rbf' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_rows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_standardize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_summarize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_factor_with_summary' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_kmeans' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_kmeans_from_centers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_last_error' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_learn_from_labels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_matrix_divergence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_factor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_input_columns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_output_columns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_model_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_nearest_correlation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_neighbors' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_nmi' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_divergence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_max_iterations' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_method' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_progress' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_seed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_threads' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_time_limit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_options_set_tolerance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_pair_scores' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_pair_threshold' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_add_constraints' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_certificate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_conflict_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_conflicts' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_constraints' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_distances' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_divergence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_entries' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_factor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_gap' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_initial_factor' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_iterations' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_mean_evaluations' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_model' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_multipliers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_objective' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_options' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_read_b' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_set_aside_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_set_multipliers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_set_options' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_set_progress' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_solve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_summary' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_solver_violation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfold' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_distortion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_eigenvalue_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_eigenvalues' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_embedding' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_pieces' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_unfolding_status' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_vector_divergence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='bk_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='stub.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='type-id-1'/>
    <type-decl name='double' size-in-bits='64' id='type-id-2'/>
    <type-decl name='int' size-in-bits='32' id='type-id-3'/>
    <type-decl name='long int' size-in-bits='64' id='type-id-4'/>
    <typedef-decl name='__int32_t' type-id='type-id-3' id='type-id-5'/>
    <typedef-decl name='__int64_t' type-id='type-id-4' id='type-id-6'/>
    <typedef-decl name='__uint8_t' type-id='type-id-7' id='type-id-8'/>
    <typedef-decl name='bk_clustering' type-id='type-id-9' id='type-id-10'/>
    <typedef-decl name='bk_constraints' type-id='type-id-11' id='type-id-12'/>
    <typedef-decl name='bk_correlation' type-id='type-id-13' id='type-id-14'/>
    <typedef-decl name='bk_divergence' type-id='type-id-15' id='type-id-16'/>
    <typedef-decl name='bk_error' type-id='type-id-15' id='type-id-17'/>
    <typedef-decl name='bk_factor' type-id='type-id-18' id='type-id-19'/>
    <typedef-decl name='bk_kernel_callback' type-id='type-id-20' id='type-id-21'/>
    <typedef-decl name='bk_kind' type-id='type-id-15' id='type-id-22'/>
    <typedef-decl name='bk_method' type-id='type-id-15' id='type-id-23'/>
    <typedef-decl name='bk_model' type-id='type-id-24' id='type-id-25'/>
    <typedef-decl name='bk_options' type-id='type-id-26' id='type-id-27'/>
    <typedef-decl name='bk_progress_callback' type-id='type-id-28' id='type-id-29'/>
    <typedef-decl name='bk_relation' type-id='type-id-15' id='type-id-30'/>
    <typedef-decl name='bk_solver' type-id='type-id-31' id='type-id-32'/>
    <typedef-decl name='bk_status' type-id='type-id-15' id='type-id-33'/>
    <typedef-decl name='bk_unfolding' type-id='type-id-34' id='type-id-35'/>
    <typedef-decl name='int32_t' type-id='type-id-5' id='type-id-15'/>
    <typedef-decl name='int64_t' type-id='type-id-6' id='type-id-36'/>
    <typedef-decl name='uint8_t' type-id='type-id-8' id='type-id-37'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-7'/>
    <pointer-type-def type-id='type-id-10' size-in-bits='64' id='type-id-38'/>
    <pointer-type-def type-id='type-id-38' size-in-bits='64' id='type-id-39'/>
    <pointer-type-def type-id='type-id-12' size-in-bits='64' id='type-id-40'/>
    <pointer-type-def type-id='type-id-40' size-in-bits='64' id='type-id-41'/>
    <pointer-type-def type-id='type-id-14' size-in-bits='64' id='type-id-42'/>
    <pointer-type-def type-id='type-id-42' size-in-bits='64' id='type-id-43'/>
    <pointer-type-def type-id='type-id-16' size-in-bits='64' id='type-id-44'/>
    <pointer-type-def type-id='type-id-19' size-in-bits='64' id='type-id-45'/>
    <pointer-type-def type-id='type-id-45' size-in-bits='64' id='type-id-46'/>
    <pointer-type-def type-id='type-id-22' size-in-bits='64' id='type-id-47'/>
    <pointer-type-def type-id='type-id-25' size-in-bits='64' id='type-id-48'/>
    <pointer-type-def type-id='type-id-48' size-in-bits='64' id='type-id-49'/>
    <pointer-type-def type-id='type-id-27' size-in-bits='64' id='type-id-50'/>
    <pointer-type-def type-id='type-id-50' size-in-bits='64' id='type-id-51'/>
    <pointer-type-def type-id='type-id-30' size-in-bits='64' id='type-id-52'/>
    <pointer-type-def type-id='type-id-32' size-in-bits='64' id='type-id-53'/>
    <pointer-type-def type-id='type-id-53' size-in-bits='64' id='type-id-54'/>
    <pointer-type-def type-id='type-id-33' size-in-bits='64' id='type-id-55'/>
    <pointer-type-def type-id='type-id-35' size-in-bits='64' id='type-id-56'/>
    <pointer-type-def type-id='type-id-56' size-in-bits='64' id='type-id-57'/>
    <qualified-type-def type-id='type-id-10' const='yes' id='type-id-58'/>
    <pointer-type-def type-id='type-id-58' size-in-bits='64' id='type-id-59'/>
    <qualified-type-def type-id='type-id-12' const='yes' id='type-id-60'/>
    <pointer-type-def type-id='type-id-60' size-in-bits='64' id='type-id-61'/>
    <qualified-type-def type-id='type-id-14' const='yes' id='type-id-62'/>
    <pointer-type-def type-id='type-id-62' size-in-bits='64' id='type-id-63'/>
    <qualified-type-def type-id='type-id-19' const='yes' id='type-id-64'/>
    <pointer-type-def type-id='type-id-64' size-in-bits='64' id='type-id-65'/>
    <qualified-type-def type-id='type-id-65' const='yes' id='type-id-66'/>
    <pointer-type-def type-id='type-id-66' size-in-bits='64' id='type-id-67'/>
    <qualified-type-def type-id='type-id-25' const='yes' id='type-id-68'/>
    <pointer-type-def type-id='type-id-68' size-in-bits='64' id='type-id-69'/>
    <qualified-type-def type-id='type-id-27' const='yes' id='type-id-70'/>
    <pointer-type-def type-id='type-id-70' size-in-bits='64' id='type-id-71'/>
    <qualified-type-def type-id='type-id-30' const='yes' id='type-id-72'/>
    <pointer-type-def type-id='type-id-72' size-in-bits='64' id='type-id-73'/>
    <qualified-type-def type-id='type-id-32' const='yes' id='type-id-74'/>
    <pointer-type-def type-id='type-id-74' size-in-bits='64' id='type-id-75'/>
    <qualified-type-def type-id='type-id-35' const='yes' id='type-id-76'/>
    <pointer-type-def type-id='type-id-76' size-in-bits='64' id='type-id-77'/>
    <qualified-type-def type-id='type-id-1' const='yes' id='type-id-78'/>
    <pointer-type-def type-id='type-id-78' size-in-bits='64' id='type-id-79'/>
    <pointer-type-def type-id='type-id-79' size-in-bits='64' id='type-id-80'/>
    <qualified-type-def type-id='type-id-2' const='yes' id='type-id-81'/>
    <pointer-type-def type-id='type-id-81' size-in-bits='64' id='type-id-82'/>
    <qualified-type-def type-id='type-id-15' const='yes' id='type-id-83'/>
    <pointer-type-def type-id='type-id-83' size-in-bits='64' id='type-id-84'/>
    <qualified-type-def type-id='type-id-36' const='yes' id='type-id-85'/>
    <pointer-type-def type-id='type-id-85' size-in-bits='64' id='type-id-86'/>
    <qualified-type-def type-id='type-id-37' const='yes' id='type-id-87'/>
    <pointer-type-def type-id='type-id-87' size-in-bits='64' id='type-id-88'/>
    <pointer-type-def type-id='type-id-2' size-in-bits='64' id='type-id-89'/>
    <pointer-type-def type-id='type-id-36' size-in-bits='64' id='type-id-90'/>
    <pointer-type-def type-id='type-id-91' size-in-bits='64' id='type-id-20'/>
    <pointer-type-def type-id='type-id-92' size-in-bits='64' id='type-id-28'/>
    <pointer-type-def type-id='type-id-37' size-in-bits='64' id='type-id-93'/>
    <pointer-type-def type-id='type-id-94' size-in-bits='64' id='type-id-95'/>
    <class-decl name='bk_clustering' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-9'/>
    <class-decl name='bk_constraints' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-11'/>
    <class-decl name='bk_correlation' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-13'/>
    <class-decl name='bk_factor' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-18'/>
    <class-decl name='bk_model' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-24'/>
    <class-decl name='bk_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-26'/>
    <class-decl name='bk_solver' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-31'/>
    <class-decl name='bk_unfolding' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-34'/>
    <type-decl name='void' id='type-id-94'/>
    <function-decl name='bk_last_error' mangled-name='bk_last_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_last_error'>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='bk_count_messages_from' mangled-name='bk_count_messages_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_count_messages_from'>
      <parameter type-id='type-id-36' name='first'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_version' mangled-name='bk_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_version'>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='bk_kmeans' mangled-name='bk_kmeans' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_kmeans'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='clusters'/>
      <parameter type-id='type-id-36' name='restarts'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-39' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_kmeans_from_centers' mangled-name='bk_kmeans_from_centers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_kmeans_from_centers'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-39' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_clustering_free' mangled-name='bk_clustering_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_clustering_free'>
      <parameter type-id='type-id-38' name='clustering'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_clustering_labels' mangled-name='bk_clustering_labels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_clustering_labels'>
      <parameter type-id='type-id-59' name='clustering'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-90' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_clustering_centers' mangled-name='bk_clustering_centers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_clustering_centers'>
      <parameter type-id='type-id-59' name='clustering'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_clustering_assign' mangled-name='bk_clustering_assign' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_clustering_assign'>
      <parameter type-id='type-id-59' name='clustering'/>
      <parameter type-id='type-id-65' name='points'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-90' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_clustering_inertia' mangled-name='bk_clustering_inertia' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_clustering_inertia'>
      <parameter type-id='type-id-59' name='clustering'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_nmi' mangled-name='bk_nmi' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_nmi'>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='first'/>
      <parameter type-id='type-id-86' name='second'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_create' mangled-name='bk_constraints_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_create'>
      <parameter type-id='type-id-41' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_free' mangled-name='bk_constraints_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_free'>
      <parameter type-id='type-id-40' name='constraints'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_constraints_count' mangled-name='bk_constraints_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_count'>
      <parameter type-id='type-id-61' name='constraints'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_append' mangled-name='bk_constraints_append' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_append'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-61' name='more'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_distances' mangled-name='bk_constraints_add_distances' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_distances'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-73' name='relations'/>
      <parameter type-id='type-id-82' name='bounds'/>
      <parameter type-id='type-id-82' name='weights'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_entries' mangled-name='bk_constraints_add_entries' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_entries'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-73' name='relations'/>
      <parameter type-id='type-id-82' name='bounds'/>
      <parameter type-id='type-id-82' name='weights'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_differences' mangled-name='bk_constraints_add_differences' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_differences'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-86' name='k'/>
      <parameter type-id='type-id-73' name='relations'/>
      <parameter type-id='type-id-82' name='bounds'/>
      <parameter type-id='type-id-82' name='weights'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_trace' mangled-name='bk_constraints_add_trace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_trace'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-30' name='relation'/>
      <parameter type-id='type-id-2' name='bound'/>
      <parameter type-id='type-id-2' name='weight'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_vectors' mangled-name='bk_constraints_add_vectors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_vectors'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-82' name='scales'/>
      <parameter type-id='type-id-30' name='relation'/>
      <parameter type-id='type-id-2' name='bound'/>
      <parameter type-id='type-id-2' name='weight'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_matrix' mangled-name='bk_constraints_add_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_matrix'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-30' name='relation'/>
      <parameter type-id='type-id-2' name='bound'/>
      <parameter type-id='type-id-2' name='weight'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_sparse' mangled-name='bk_constraints_add_sparse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_sparse'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-82' name='values'/>
      <parameter type-id='type-id-30' name='relation'/>
      <parameter type-id='type-id-2' name='bound'/>
      <parameter type-id='type-id-2' name='weight'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_triplets' mangled-name='bk_constraints_add_triplets' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_triplets'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-86' name='k'/>
      <parameter type-id='type-id-82' name='margins'/>
      <parameter type-id='type-id-2' name='weight'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_pairs' mangled-name='bk_constraints_add_pairs' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_pairs'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-84' name='similar'/>
      <parameter type-id='type-id-2' name='weight'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_add_labels' mangled-name='bk_constraints_add_labels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_add_labels'>
      <parameter type-id='type-id-40' name='constraints'/>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='labels'/>
      <parameter type-id='type-id-36' name='pairs'/>
      <parameter type-id='type-id-2' name='weight'/>
      <parameter type-id='type-id-71' name='options'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_default_pair_count' mangled-name='bk_default_pair_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_default_pair_count'>
      <parameter type-id='type-id-36' name='classes'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_read' mangled-name='bk_constraints_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_read'>
      <parameter type-id='type-id-61' name='constraints'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-47' name='out_kinds'/>
      <parameter type-id='type-id-90' name='out_i'/>
      <parameter type-id='type-id-90' name='out_j'/>
      <parameter type-id='type-id-90' name='out_k'/>
      <parameter type-id='type-id-52' name='out_relations'/>
      <parameter type-id='type-id-89' name='out_bounds'/>
      <parameter type-id='type-id-89' name='out_weights'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_vector_divergence' mangled-name='bk_vector_divergence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_vector_divergence'>
      <parameter type-id='type-id-16' name='divergence'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-82' name='x'/>
      <parameter type-id='type-id-82' name='y'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_matrix_divergence' mangled-name='bk_matrix_divergence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_matrix_divergence'>
      <parameter type-id='type-id-16' name='divergence'/>
      <parameter type-id='type-id-82' name='x'/>
      <parameter type-id='type-id-36' name='x_rows'/>
      <parameter type-id='type-id-36' name='x_columns'/>
      <parameter type-id='type-id-36' name='x_row_stride'/>
      <parameter type-id='type-id-36' name='x_column_stride'/>
      <parameter type-id='type-id-82' name='y'/>
      <parameter type-id='type-id-36' name='y_rows'/>
      <parameter type-id='type-id-36' name='y_columns'/>
      <parameter type-id='type-id-36' name='y_row_stride'/>
      <parameter type-id='type-id-36' name='y_column_stride'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_divergence' mangled-name='bk_factor_divergence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_divergence'>
      <parameter type-id='type-id-16' name='divergence'/>
      <parameter type-id='type-id-65' name='x'/>
      <parameter type-id='type-id-65' name='y'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_create' mangled-name='bk_options_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_create'>
      <parameter type-id='type-id-51' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_free' mangled-name='bk_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_free'>
      <parameter type-id='type-id-50' name='options'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_options_set_divergence' mangled-name='bk_options_set_divergence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_divergence'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-16' name='divergence'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_method' mangled-name='bk_options_set_method' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_method'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-23' name='method'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_tolerance' mangled-name='bk_options_set_tolerance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_tolerance'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-2' name='tolerance'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_max_iterations' mangled-name='bk_options_set_max_iterations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_max_iterations'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-36' name='max_iterations'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_time_limit' mangled-name='bk_options_set_time_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_time_limit'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-2' name='seconds'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_threads' mangled-name='bk_options_set_threads' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_threads'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-36' name='threads'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_seed' mangled-name='bk_options_set_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_seed'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-36' name='seed'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_options_set_progress' mangled-name='bk_options_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_options_set_progress'>
      <parameter type-id='type-id-50' name='options'/>
      <parameter type-id='type-id-29' name='callback'/>
      <parameter type-id='type-id-95' name='context'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_status_name' mangled-name='bk_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_status_name'>
      <parameter type-id='type-id-33' name='status'/>
      <return type-id='type-id-79'/>
    </function-decl>
    <function-decl name='bk_solver_create' mangled-name='bk_solver_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_create'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-61' name='constraints'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-54' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_learn_from_labels' mangled-name='bk_learn_from_labels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_learn_from_labels'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-86' name='labels'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-54' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_free' mangled-name='bk_solver_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_free'>
      <parameter type-id='type-id-53' name='solver'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_solver_solve' mangled-name='bk_solver_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_solve'>
      <parameter type-id='type-id-53' name='solver'/>
      <parameter type-id='type-id-55' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_step' mangled-name='bk_solver_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_step'>
      <parameter type-id='type-id-53' name='solver'/>
      <parameter type-id='type-id-55' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_cancel' mangled-name='bk_solver_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_cancel'>
      <parameter type-id='type-id-53' name='solver'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_set_options' mangled-name='bk_solver_set_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_set_options'>
      <parameter type-id='type-id-53' name='solver'/>
      <parameter type-id='type-id-71' name='options'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_set_progress' mangled-name='bk_solver_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_set_progress'>
      <parameter type-id='type-id-53' name='solver'/>
      <parameter type-id='type-id-29' name='callback'/>
      <parameter type-id='type-id-95' name='context'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_add_constraints' mangled-name='bk_solver_add_constraints' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_add_constraints'>
      <parameter type-id='type-id-53' name='solver'/>
      <parameter type-id='type-id-61' name='constraints'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_set_multipliers' mangled-name='bk_solver_set_multipliers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_set_multipliers'>
      <parameter type-id='type-id-53' name='solver'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-82' name='multipliers'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_status' mangled-name='bk_solver_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_status'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-55' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_summary' mangled-name='bk_solver_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_summary'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-80' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_objective' mangled-name='bk_solver_objective' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_objective'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_gap' mangled-name='bk_solver_gap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_gap'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_violation' mangled-name='bk_solver_violation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_violation'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_iterations' mangled-name='bk_solver_iterations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_iterations'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_mean_evaluations' mangled-name='bk_solver_mean_evaluations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_mean_evaluations'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_set_aside_count' mangled-name='bk_solver_set_aside_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_set_aside_count'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_divergence' mangled-name='bk_solver_divergence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_divergence'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-44' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_options' mangled-name='bk_solver_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_options'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-51' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_initial_factor' mangled-name='bk_solver_initial_factor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_initial_factor'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_constraints' mangled-name='bk_solver_constraints' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_constraints'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-41' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_multipliers' mangled-name='bk_solver_multipliers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_multipliers'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_certificate' mangled-name='bk_solver_certificate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_certificate'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_conflict_count' mangled-name='bk_solver_conflict_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_conflict_count'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_conflicts' mangled-name='bk_solver_conflicts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_conflicts'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-90' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_factor' mangled-name='bk_solver_factor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_factor'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_model' mangled-name='bk_solver_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_model'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-49' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_read_b' mangled-name='bk_solver_read_b' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_read_b'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-89' name='out'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_entries' mangled-name='bk_solver_entries' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_entries'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_distances' mangled-name='bk_solver_distances' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_distances'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_nearest_correlation' mangled-name='bk_nearest_correlation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_nearest_correlation'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out'/>
      <parameter type-id='type-id-36' name='out_rows'/>
      <parameter type-id='type-id-36' name='out_columns'/>
      <parameter type-id='type-id-36' name='out_row_stride'/>
      <parameter type-id='type-id-36' name='out_column_stride'/>
      <parameter type-id='type-id-55' name='status'/>
      <parameter type-id='type-id-89' name='distance'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_create' mangled-name='bk_correlation_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_create'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-43' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_from_factor' mangled-name='bk_correlation_from_factor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_from_factor'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-43' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_free' mangled-name='bk_correlation_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_free'>
      <parameter type-id='type-id-42' name='correlation'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_correlation_set_variable_weights' mangled-name='bk_correlation_set_variable_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_variable_weights'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-82' name='weights'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_entry_weights' mangled-name='bk_correlation_set_entry_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_entry_weights'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_fixed' mangled-name='bk_correlation_set_fixed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_fixed'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_lower_bounds' mangled-name='bk_correlation_set_lower_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_lower_bounds'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_upper_bounds' mangled-name='bk_correlation_set_upper_bounds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_upper_bounds'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_min_eigenvalue' mangled-name='bk_correlation_set_min_eigenvalue' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_min_eigenvalue'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-2' name='min_eigenvalue'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_rank' mangled-name='bk_correlation_set_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_rank'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-36' name='rank'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_set_covariance' mangled-name='bk_correlation_set_covariance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_set_covariance'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-15' name='covariance'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_solve' mangled-name='bk_correlation_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_solve'>
      <parameter type-id='type-id-42' name='correlation'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-55' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_status' mangled-name='bk_correlation_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_status'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-55' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_summary' mangled-name='bk_correlation_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_summary'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-80' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_read' mangled-name='bk_correlation_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_read'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-89' name='out'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_factor' mangled-name='bk_correlation_factor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_factor'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_distance' mangled-name='bk_correlation_distance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_distance'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_largest_change' mangled-name='bk_correlation_largest_change' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_largest_change'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_gap' mangled-name='bk_correlation_gap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_gap'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_iterations' mangled-name='bk_correlation_iterations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_iterations'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_correlation_missing_count' mangled-name='bk_correlation_missing_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_correlation_missing_count'>
      <parameter type-id='type-id-63' name='correlation'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_create' mangled-name='bk_factor_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_create'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_borrow' mangled-name='bk_factor_borrow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_borrow'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_standardize' mangled-name='bk_factor_standardize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_standardize'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_identity' mangled-name='bk_factor_identity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_identity'>
      <parameter type-id='type-id-36' name='size'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_free' mangled-name='bk_factor_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_free'>
      <parameter type-id='type-id-45' name='factor'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_factor_rows' mangled-name='bk_factor_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_rows'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_columns' mangled-name='bk_factor_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_columns'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_rank' mangled-name='bk_factor_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_rank'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_read' mangled-name='bk_factor_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_read'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-89' name='out'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_entries' mangled-name='bk_factor_entries' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_entries'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_distances' mangled-name='bk_factor_distances' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_distances'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_from_matrix' mangled-name='bk_factor_from_matrix' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_from_matrix'>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-36' name='rank'/>
      <parameter type-id='type-id-2' name='tolerance'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_linear' mangled-name='bk_factor_linear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_linear'>
      <parameter type-id='type-id-65' name='points'/>
      <parameter type-id='type-id-36' name='rank'/>
      <parameter type-id='type-id-2' name='tolerance'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_rbf' mangled-name='bk_factor_rbf' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_rbf'>
      <parameter type-id='type-id-65' name='points'/>
      <parameter type-id='type-id-2' name='gamma'/>
      <parameter type-id='type-id-36' name='rank'/>
      <parameter type-id='type-id-2' name='tolerance'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_polynomial' mangled-name='bk_factor_polynomial' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_polynomial'>
      <parameter type-id='type-id-65' name='points'/>
      <parameter type-id='type-id-36' name='degree'/>
      <parameter type-id='type-id-2' name='offset'/>
      <parameter type-id='type-id-36' name='rank'/>
      <parameter type-id='type-id-2' name='tolerance'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_default_gamma' mangled-name='bk_factor_default_gamma' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_default_gamma'>
      <parameter type-id='type-id-65' name='points'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_from_function' mangled-name='bk_factor_from_function' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_from_function'>
      <parameter type-id='type-id-36' name='size'/>
      <parameter type-id='type-id-21' name='callback'/>
      <parameter type-id='type-id-95' name='context'/>
      <parameter type-id='type-id-36' name='rank'/>
      <parameter type-id='type-id-2' name='tolerance'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_landmark_count' mangled-name='bk_factor_landmark_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_landmark_count'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_landmarks' mangled-name='bk_factor_landmarks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_landmarks'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-90' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_combine' mangled-name='bk_factor_combine' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_combine'>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-67' name='factors'/>
      <parameter type-id='type-id-82' name='weights'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_components' mangled-name='bk_factor_components' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_components'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out_eigenvalues'/>
      <parameter type-id='type-id-89' name='out_trace'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_model' mangled-name='bk_factor_model' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_model'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-49' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_model_free' mangled-name='bk_model_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_free'>
      <parameter type-id='type-id-48' name='model'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_model_input_columns' mangled-name='bk_model_input_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_input_columns'>
      <parameter type-id='type-id-69' name='model'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_model_output_columns' mangled-name='bk_model_output_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_output_columns'>
      <parameter type-id='type-id-69' name='model'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_model_transform' mangled-name='bk_model_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_transform'>
      <parameter type-id='type-id-69' name='model'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out'/>
      <parameter type-id='type-id-36' name='out_rows'/>
      <parameter type-id='type-id-36' name='out_columns'/>
      <parameter type-id='type-id-36' name='out_row_stride'/>
      <parameter type-id='type-id-36' name='out_column_stride'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_model_factor' mangled-name='bk_model_factor' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_factor'>
      <parameter type-id='type-id-69' name='model'/>
      <parameter type-id='type-id-82' name='data'/>
      <parameter type-id='type-id-36' name='rows'/>
      <parameter type-id='type-id-36' name='columns'/>
      <parameter type-id='type-id-36' name='row_stride'/>
      <parameter type-id='type-id-36' name='column_stride'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_neighbors' mangled-name='bk_neighbors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_neighbors'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-65' name='queries'/>
      <parameter type-id='type-id-36' name='k'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-90' name='out_rows'/>
      <parameter type-id='type-id-89' name='out_distances'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_classify' mangled-name='bk_classify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_classify'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='label_count'/>
      <parameter type-id='type-id-86' name='labels'/>
      <parameter type-id='type-id-65' name='queries'/>
      <parameter type-id='type-id-36' name='k'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-90' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_pair_threshold' mangled-name='bk_pair_threshold' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_pair_threshold'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-84' name='similar'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out_accuracy'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_pair_scores' mangled-name='bk_pair_scores' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_pair_scores'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-86' name='i'/>
      <parameter type-id='type-id-86' name='j'/>
      <parameter type-id='type-id-2' name='threshold'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_summarize' mangled-name='bk_factor_summarize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_summarize'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_merge_summaries' mangled-name='bk_factor_merge_summaries' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_merge_summaries'>
      <parameter type-id='type-id-65' name='first'/>
      <parameter type-id='type-id-65' name='second'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_with_summary' mangled-name='bk_factor_with_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_with_summary'>
      <parameter type-id='type-id-65' name='part'/>
      <parameter type-id='type-id-65' name='summary'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_save' mangled-name='bk_factor_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_save'>
      <parameter type-id='type-id-65' name='factor'/>
      <parameter type-id='type-id-36' name='capacity'/>
      <parameter type-id='type-id-93' name='out'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_factor_load' mangled-name='bk_factor_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_factor_load'>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-88' name='bytes'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_save' mangled-name='bk_constraints_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_save'>
      <parameter type-id='type-id-61' name='constraints'/>
      <parameter type-id='type-id-36' name='capacity'/>
      <parameter type-id='type-id-93' name='out'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_constraints_load' mangled-name='bk_constraints_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_constraints_load'>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-88' name='bytes'/>
      <parameter type-id='type-id-41' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_model_save' mangled-name='bk_model_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_save'>
      <parameter type-id='type-id-69' name='model'/>
      <parameter type-id='type-id-36' name='capacity'/>
      <parameter type-id='type-id-93' name='out'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_model_load' mangled-name='bk_model_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_model_load'>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-88' name='bytes'/>
      <parameter type-id='type-id-49' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_save' mangled-name='bk_solver_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_save'>
      <parameter type-id='type-id-75' name='solver'/>
      <parameter type-id='type-id-36' name='capacity'/>
      <parameter type-id='type-id-93' name='out'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_solver_load' mangled-name='bk_solver_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_solver_load'>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-88' name='bytes'/>
      <parameter type-id='type-id-54' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfold' mangled-name='bk_unfold' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfold'>
      <parameter type-id='type-id-65' name='points'/>
      <parameter type-id='type-id-36' name='neighbors'/>
      <parameter type-id='type-id-36' name='dimension'/>
      <parameter type-id='type-id-71' name='options'/>
      <parameter type-id='type-id-57' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfolding_free' mangled-name='bk_unfolding_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_free'>
      <parameter type-id='type-id-56' name='unfolding'/>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='bk_unfolding_status' mangled-name='bk_unfolding_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_status'>
      <parameter type-id='type-id-77' name='unfolding'/>
      <parameter type-id='type-id-55' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfolding_embedding' mangled-name='bk_unfolding_embedding' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_embedding'>
      <parameter type-id='type-id-77' name='unfolding'/>
      <parameter type-id='type-id-46' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfolding_eigenvalue_count' mangled-name='bk_unfolding_eigenvalue_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_eigenvalue_count'>
      <parameter type-id='type-id-77' name='unfolding'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfolding_eigenvalues' mangled-name='bk_unfolding_eigenvalues' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_eigenvalues'>
      <parameter type-id='type-id-77' name='unfolding'/>
      <parameter type-id='type-id-36' name='count'/>
      <parameter type-id='type-id-89' name='out'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfolding_pieces' mangled-name='bk_unfolding_pieces' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_pieces'>
      <parameter type-id='type-id-77' name='unfolding'/>
      <parameter type-id='type-id-90' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-decl name='bk_unfolding_distortion' mangled-name='bk_unfolding_distortion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bk_unfolding_distortion'>
      <parameter type-id='type-id-77' name='unfolding'/>
      <parameter type-id='type-id-89' name='result'/>
      <return type-id='type-id-17'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-91'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-86'/>
      <parameter type-id='type-id-86'/>
      <parameter type-id='type-id-89'/>
      <return type-id='type-id-15'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-92'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-36'/>
      <parameter type-id='type-id-2'/>
      <parameter type-id='type-id-2'/>
      <parameter type-id='type-id-2'/>
      <return type-id='type-id-15'/>
    </function-type>
  </abi-instr>
</abi-corpus>
