"""Builds the packages for R, Java and .NET."""

import os
import subprocess
from pathlib import Path

from library import BUILD

ROOT = Path(__file__).parents[2]


def with_java(command: str) -> list[str]:
    """A command line that runs `command` where the functions of bindings/java/setup.sh are defined."""
    setup = 'source "$0/cmake/setup.sh"; build=$1; source "$0/bindings/java/setup.sh"'
    return ["bash", "-ec", f"{setup}; {command}", str(ROOT), str(BUILD)]


def build_jar() -> Path:
    subprocess.run(with_java("build_jar package_java"), check=True)
    return max((BUILD / "dist").glob("bregkern-[0-9]*[0-9].jar"))


def install_r_package() -> Path:
    """Returns the R library that holds it."""
    library = BUILD / "r-library"
    library.mkdir(exist_ok=True)
    install: list[str | Path] = ["R", "CMD", "INSTALL", "--clean", "-l", library, ROOT / "bindings/r"]
    subprocess.run(install, env=os.environ | {"BREGKERN_BUILD": str(BUILD.resolve())}, check=True, capture_output=True)
    return library


def build_dotnet_jobs() -> list[str | Path]:
    """Returns the command that runs bindings/csharp/Benchmark."""
    binding = ROOT / "bindings/csharp"
    dotnet: list[str | Path] = [binding / "with-sdk", "dotnet"]
    build: list[str | Path] = ["build", binding / "Benchmark", "-c", "Release", f"-p:BuildFolder={BUILD}/csharp"]
    subprocess.run(["cmake", "--build", BUILD, "--target", "package_csharp"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run([*dotnet, *build], check=True, stdout=subprocess.DEVNULL)
    return [*dotnet, BUILD / "csharp/artifacts/bin/Benchmark/release/Benchmark.dll"]
