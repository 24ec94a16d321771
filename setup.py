"""Has CMake build the engine for the Python package. pyproject.toml says the rest."""

import os
import pathlib
import re
import subprocess
import sys

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = pathlib.Path(__file__).resolve().parent


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, ext: Extension) -> None:
        # ./dev wheel names an engine that it has built already.
        engine = os.environ.get("SKILLWRIGHT_ENGINE", "")
        package = pathlib.Path(self.get_ext_fullpath(ext.name)).parent
        for arguments in (
            ["-S", ROOT, "-B", self.build_temp, "--fresh", "-DCMAKE_BUILD_TYPE=Release",
             "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG", "-DSKILLWRIGHT_WHEEL=ON",
             f"-DSKILLWRIGHT_ENGINE={engine}", f"-DPython_EXECUTABLE={sys.executable}"],
            ["--build", self.build_temp, "--parallel", str(os.cpu_count() or 1)],
            ["--install", self.build_temp, "--component", "Python", "--strip", "--prefix", package],
        ):
            subprocess.run(["cmake", *arguments], check=True)


setup(version=re.findall(r"project\(\w+ VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
      ext_modules=[Extension("skillwright._engine", [])],
      cmdclass={"build_ext": BuildWithCMake},
      options={"build": {"build_base": "build/setuptools"}})
