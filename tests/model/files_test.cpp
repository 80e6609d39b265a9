#include "model/formats/files.h"
#include "model/level/input_error.h"
#include "tests/support/levels.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace popsmith::test {
namespace {

Fault faultOfLoading(const QString& path) {
    try {
        loadPack(path);
    } catch (const InputError& error) {
        return error.fault();
    }
    throw std::logic_error("the file was accepted");
}

TEST(Files, UnreadableInputIsRefusedByCause) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("pack.popsmith");
    EXPECT_EQ(faultOfLoading(path), Fault::cannotRead);
    EXPECT_EQ(faultOfLoading(folder.path()), Fault::cannotRead);
    std::ofstream(path.toStdString()) << "caf\xE9\n";
    EXPECT_EQ(faultOfLoading(path), Fault::notUtf8);
    std::filesystem::resize_file(path.toStdString(), (std::uintmax_t{maxFileMebibytes} << 20U) + 1);
    EXPECT_EQ(faultOfLoading(path), Fault::fileTooLarge);
}

#ifdef Q_OS_UNIX
TEST(Files, ASaveThatRunsOutOfRoomLeavesTheOldFileWhole) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("pack.popsmith");
    const Pack old{.levels = {levelFrom(R"({"game": "tap", "rows": ["aa"]})")}};
    savePack(old, path);

    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{1000, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    EXPECT_THROW(savePack({.levels = std::vector(50, old.levels[0])}, path), InputError);
    setrlimit(RLIMIT_FSIZE, &before);

    EXPECT_EQ(loadPack(path), old);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"pack.popsmith"});
}
#endif

} // namespace
} // namespace popsmith::test
