#pragma once

#include "app/jobs/export_job.h"

namespace popsmith {

struct TestCase {
    std::string input;
    std::string answer;
};

// The files of each layout. No name in them comes from a designer's text.

std::vector<NamedFile> flatPackage(const std::vector<TestCase>& tests);
/// The first test is the sample too. With no `title`, the problem has one of its own.
std::vector<NamedFile> icpcPackage(Judge judge, const std::string& title,
                                   const std::vector<TestCase>& tests,
                                   const popstar::Variant& variant);

} // namespace popsmith
