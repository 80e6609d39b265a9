#include "model/formats/foreign_formats.h"
#include "model/formats/text_lines.h"

#include <QRegularExpression>

namespace popsmith {
namespace {

bool parses(Format format, std::string_view text) {
    try {
        infoOf(format).read(text, {});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// For digits that may be a grid's, or the `other` format's.
Format gridOr(Format other, std::string_view text, const ReadOptions& options) {
    const bool isGrid = options.zero || parses(Format::grid, text);
    if (isGrid && !options.zero && parses(other, text)) {
        throw InputError(Fault::ambiguousFormat, {},
                         {"grid, " + std::string(nameOf(formatNames, other))});
    }
    return isGrid ? Format::grid : other;
}

} // namespace

Format detectFormat(std::string_view text, const ReadOptions& options) {
    text = trimmed(text);
    if (text.starts_with('{') || text.starts_with('[')) {
        // Each of these keys stands near one end of its file.
        constexpr std::size_t reach = 1U << 20U;
        const auto has = [&](std::string_view key) {
            return text.substr(0, reach).find(key) != std::string_view::npos ||
                   text.find(key, text.size() - std::min(text.size(), reach)) !=
                       std::string_view::npos;
        };
        return (has("\"tilewidth\"") || has("\"tilelayer\"")) && !has("\"popsmith\":")
                   ? Format::tmj
                   : Format::popsmith;
    }
    if (text.starts_with('<')) {
        return Format::tmx;
    }
    // The start of the text, with one space between words and no blank lines.
    static const QRegularExpression gaps(R"([ \t\r,;"]+)");
    static const QRegularExpression lineEnds(R"( ?\n[ \n]*)");
    const QString start = QString::fromUtf8(text.substr(0, 8192))
                              .replace(gaps, " ")
                              .replace(lineEnds, "\n")
                              .trimmed() +
                          '\n';
    const auto startsAs = [&](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)
            .match(start)
            .hasMatch();
    };
    if (startsAs(R"(^\d+x\d+[csr\d]*:\d)")) {
        return Format::tatham;
    }
    if (startsAs(R"(^\d+ \d+ \d+ \d+\n[a-z]+\n)")) {
        return Format::hdu1547;
    }
    if (startsAs(R"(^\d+\n[rgb]{15}\n)")) {
        return Format::poj1027;
    }
    if (startsAs(R"(^(([0-7-] ){7}[0-7-]\n([0-7-] ){6}[0-7-]\n){5})")) {
        // The game's own levels have dashes or wide gaps. Without them, 0 may be a grid's empty
        // cell.
        const bool isOwn = (start.contains('-') || text.substr(1, 3) == "   ") && !options.zero &&
                           parses(Format::frozenBubble, text);
        return isOwn ? Format::frozenBubble : gridOr(Format::frozenBubble, text, options);
    }
    return startsAs(R"(^\d+ \d+\n\d\b)") ? gridOr(Format::popstar, text, options) : Format::grid;
}

} // namespace popsmith
