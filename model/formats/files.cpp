#include "model/formats/files.h"

#include "model/formats/popsmith_format.h"
#include "model/level/input_error.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace popsmith {
namespace {

constexpr qint64 mebibyte = qint64{1024} * 1024;

void unifyLineEnds(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(kept);
}

} // namespace

void checkFileSize(qint64 bytes) {
    if (bytes > maxFileMebibytes * mebibyte) {
        throw InputError(Fault::fileTooLarge, {}, {std::to_string(maxFileMebibytes)});
    }
}

std::string loadText(const QString& path) {
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw InputError(Fault::cannotRead, {}, {file.errorString().toStdString()});
    }
    checkFileSize(file.size());
    std::string text;
    text.reserve(file.size());
    QStringDecoder decode(
        QStringDecoder::encodingForData(file.peek(4)).value_or(QStringDecoder::Utf8));
    QStringEncoder encode(QStringEncoder::Utf8);
    // A pipe does not know its size, so the limit is also checked as the bytes come.
    for (QByteArray part; !(part = file.read(mebibyte / 16)).isEmpty();
         checkFileSize(std::ssize(text))) {
        part = encode(QString(decode(part)));
        if (decode.hasError() || part.contains('\0')) {
            throw InputError(Fault::notUtf8);
        }
        text.append(part.constData(), part.size());
    }
    if (file.error() != QFileDevice::NoError) {
        throw InputError(Fault::cannotRead, {}, {file.errorString().toStdString()});
    }
    unifyLineEnds(text);
    return text;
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
    const QByteArrayView bytes(text);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() || !file.commit()) {
        throw InputError(Fault::cannotWrite, {}, {file.errorString().toStdString()});
    }
}

} // namespace popsmith
