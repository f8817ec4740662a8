# Builds the library alone. In a checkout core/ holds links, which `R CMD build` replaces with copies.
cmake_minimum_required(VERSION 3.20)
project(bregkern_for_r LANGUAGES C CXX)
add_subdirectory(core)
