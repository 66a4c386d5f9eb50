"""Running warren-gen in a folder of the test's own. WARREN_GEN is the program."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

GEN = os.environ["WARREN_GEN"]


class ProgramTest(unittest.TestCase):
    program = GEN

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_gen(self, words, *more, status=0, stdout=subprocess.PIPE):
        result = subprocess.run([self.program, *words.split(), *more], stdout=stdout,
                                stderr=subprocess.PIPE, cwd=self.folder, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def output(self, words, *more):
        return self.run_gen(words, *more).stdout
