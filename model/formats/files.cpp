#include "model/formats/files.h"

#include "model/formats/popsmith_format.h"
#include "model/level/input_error.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace popsmith {
namespace {

constexpr qint64 mebibyte = qint64{1024} * 1024;

QByteArray readBytes(const QString& path) {
    QFile file(path);
    const bool opened =
        path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    QByteArray bytes;
    if (opened) {
        checkFileSize(file.size());
        // A pipe does not know its size, so the limit is also checked as the bytes come.
        for (QByteArray part; !(part = file.read(mebibyte)).isEmpty();) {
            checkFileSize(bytes.append(part).size());
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw InputError(Fault::cannotRead, {}, {file.errorString().toStdString()});
    }
    return bytes;
}

} // namespace

void checkFileSize(qint64 bytes) {
    if (bytes > maxFileMebibytes * mebibyte) {
        throw InputError(Fault::fileTooLarge, {}, {std::to_string(maxFileMebibytes)});
    }
}

std::string loadText(const QString& path) {
    const QByteArray bytes = readBytes(path);
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null)) {
        throw InputError(Fault::notUtf8);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

Pack loadPack(const QString& path) {
    return readPopsmith(loadText(path));
}

void savePack(const Pack& pack, const QString& path) {
    const std::string text = writePopsmith(pack);
    checkFileSize(std::ssize(text)); // Never write a file that we would refuse to open.
    saveBytes(text, path);
}

void saveBytes(std::string_view text, const QString& path) {
    const auto size = static_cast<qint64>(text.size());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(QByteArray::fromRawData(text.data(), std::ssize(text))) != size ||
        !file.flush() || !file.commit()) {
        throw InputError(Fault::cannotWrite, {}, {file.errorString().toStdString()});
    }
}

} // namespace popsmith
