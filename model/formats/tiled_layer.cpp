#include "model/formats/tiled_layer.h"

#include "model/formats/text_lines.h"
#include "model/level/row_reader.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace popsmith {
namespace {

/// Unpacks no more than `size` bytes, however much the data claims to hold; null if it is not that.
QByteArray inflated(QByteArray packed, const std::string& compression, qsizetype size) {
    QByteArray bytes(size, 0);
    if (compression == "zstd") {
        return std::cmp_equal(ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()),
                              size)
                   ? bytes
                   : QByteArray();
    }
    if (compression != "zlib" && compression != "gzip") {
        throw InputError(Fault::expectedOneOf, {.key = "compression"},
                         {excerptOf(compression), "zlib, gzip, zstd"});
    }
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(size)};
    const bool isWhole = inflateInit2(&stream, eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? bytes : QByteArray();
}

} // namespace

void TiledLayer::beginBlock(int x, int y, int width, int height) {
    // Chunks overhang a board, but not by this much.
    constexpr int mostCells = 2 * Geometry::maxSide * Geometry::maxSide;
    constexpr int furthest = 1'000'000;
    const int cells = checkedGeometry(Grid::square, width, height, {}).cellCount();
    cellsInAll_ += cells;
    if (cellsInAll_ > mostCells || std::min(x, y) < -furthest || std::max(x, y) > furthest) {
        throw InputError(Fault::boardTooLarge, {}, {std::to_string(Geometry::maxSide)});
    }
    block_ = {x, y, width, height};
    filled_ = 0;
}

void TiledLayer::add(Gid gid) {
    if (filled_ == block_.width() * block_.height()) {
        failCount();
    }
    if (const Gid tile = gid & 0x0FFF'FFFFU; tile != 0) {
        tiles_.push_back(
            {block_.topLeft() + QPoint(filled_ % block_.width(), filled_ / block_.width()), tile});
    }
    ++filled_;
}

void TiledLayer::addEncoded(const QByteArray& text, const std::string& encoding,
                            const std::string& compression) {
    if (encoding == "base64") {
        const qsizetype size = qsizetype{sizeof(Gid)} * block_.width() * block_.height();
        const QByteArray packed = QByteArray::fromBase64(text);
        const QByteArray bytes = compression.empty() ? packed : inflated(packed, compression, size);
        if (bytes.size() != size) {
            failCount();
        }
        for (qsizetype at = 0; at < size; at += sizeof(Gid)) {
            add(qFromLittleEndian<Gid>(bytes.data() + at));
        }
        return;
    }
    if (encoding != "csv") {
        throw InputError(Fault::expectedOneOf, {.key = "encoding"},
                         {excerptOf(encoding), "csv, base64"});
    }
    for (std::string_view rest = trimmed({text.data(), static_cast<std::size_t>(text.size())});
         !rest.empty();) {
        Gid gid = 0;
        const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), gid);
        if (error != std::errc()) {
            throw InputError(Fault::expectedInteger, {.key = "data"},
                             {excerptOf(rest), "0", std::to_string(~Gid{0})});
        }
        add(gid);
        rest = trimmed(rest.substr(stop - rest.data()), ", \t\r\n");
    }
}

void TiledLayer::endBlock() const {
    if (filled_ != block_.width() * block_.height()) {
        failCount();
    }
}

void TiledLayer::failCount() const {
    throw InputError(Fault::cellCount, {.key = "data"},
                     {std::to_string(block_.width() * block_.height())});
}

} // namespace popsmith
