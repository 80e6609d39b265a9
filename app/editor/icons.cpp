#include "app/editor/icons.h"

#include "app/render/pieces.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>
#include <QSvgRenderer>

namespace popsmith {
namespace {

/// SVG paths on a square of 24.
constexpr auto drawings = std::to_array<Named<const char*>>({
    {"new", "M6 3h8l5 5v13H6zM14 3v5h5"},
    {"open", "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z"},
    {"save", "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6"},
    {"undo", "M9 4L4 9l5 5M4 9h10q6 0 6 5.5t-6 5.5h-3"},
    {"redo", "M15 4l5 5-5 5M20 9H10q-6 0-6 5.5t6 5.5h3"},
    {"brush", "M20 3l1 1-8 10-3-3zM9 13q3 0 2 4t-8 4q2-2 2-4t4-4"},
    {"eraser", "M14 4l7 7-9 9H7l-4-4zM8 11l7 7M12 20h9"},
    {"fill", "M10 4l8 8-7 7-8-8zM4 12h14M8 2l4 4M20 15q3 5 0 5t0-5"},
    {"line", "M6 18L18 6M3 18h3v3H3zM18 3h3v3h-3z"},
    {"rectangle", "M4 6h16v12H4zM4 13l7-7M6 18L18 6M13 18l7-7"},
    {"eyedropper", "M12 6l6 6M14 8l4-4q4-1 2 2l-4 4M13 8l-8 8-1 4 4-1 8-8"},
    {"select", "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2"},
    {"select-group", "M4 20L15 9M17 2v3M22 7h-3M20 11l-1-1M13 4l1 1M21 3l-2 2"},
    {"select-colour", "M4 4h6v6H4zM14 14h6v6h-6zM14 4h6v6h-6zM7 16v2M6 17h2"},
    {"move", "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"},
    {"stamp", "M4 21h16M4 17v-4h6V9q-3-6 2-6t2 6v4h6v4z"},
    {"mirror", "M12 2v4M12 10v4M12 18v4M8 7L3 12l5 5zM16 7l5 5-5 5z"},
    {"flip-horizontal", "M10 4v15H3zM14 4v15h7z"},
    {"flip-vertical", "M4 10h15V3zM4 14h15v7z"},
    {"zoom-in", "M3 10q0-7 7-7t7 7-7 7-7-7M15 15l6 6M7 10h6M10 7v6"},
    {"zoom-out", "M3 10q0-7 7-7t7 7-7 7-7-7M15 15l6 6M7 10h6"},
    {"zoom-fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z"},
    {"add-level", "M12 5v14M5 12h14"},
    {"duplicate-level", "M9 9h11v11H9zM5 15H4V4h11v1"},
    {"delete-level", "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6"},
    {"level-up", "M12 20V5M6 11l6-6 6 6"},
    {"level-down", "M12 4v15M6 13l6 6 6-6"},
    {"play", "M7 7h10q5 0 5 9 0 4-5-1H7q-5 5-5 1 0-9 5-9M6 11h4M8 9v4M16 11h1"},
    {"solve", "M13 2L5 14h6l-1 8 9-12h-7z"},
    {"replay", "M7 4l13 8-13 8z"},
    {"pause", "M7 5h3v14H7zM14 5h3v14h-3z"},
    {"previous", "M6 5v14M19 5L9 12l10 7z"},
    {"next", "M18 5v14M5 5l10 7-10 7z"},
});

/// Paints when it is asked to, so that it follows the theme and the screen.
class DrawnIcon final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        draw_(*painter, rect, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Draw draw_;
};

void strokePath(QPainter& painter, const QRectF& rect, const char* path, const QColor& ink,
                qreal width) {
    QSvgRenderer(
        QString(R"(<svg viewBox="0 0 24 24"><path d="%1" fill="none" stroke="%2" )"
                R"(stroke-width="%3" stroke-linecap="round" stroke-linejoin="round"/></svg>)")
            .arg(path, ink.name(), QString::number(width))
            .toUtf8())
        .render(&painter, rect);
}

} // namespace

QIcon namedIcon(std::string_view name) {
    const std::optional<const char*> path = valueNamed(drawings, name);
    if (!path) {
        return {};
    }
    return QIcon(
        new DrawnIcon([path = *path](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
            const QPalette::ColorGroup group =
                mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
            strokePath(painter, rect, path,
                       QGuiApplication::palette().color(group, QPalette::WindowText), 1.7);
        }));
}

QIcon verdictIcon(Verdict verdict) {
    static constexpr std::array<std::pair<QRgb, const char*>, verdictNames.size()> looks{
        {{0x1F9D55, "M7 12.5l3.5 3.5L17 9"},
         {0xD63A3F, "M8 8l8 8M16 8l-8 8"},
         {0x7B8494, "M9 9q0-3 3-3t3 3q0 1.5-3 3.5v1M12 18v.1"},
         {0xD98A00, "M12 6v7M12 17.5v.1"}}};
    return QIcon(new DrawnIcon([verdict](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        const auto& [colour, path] = looks[static_cast<int>(verdict)];
        painter.fillPath(outlineOf(Grid::hex, rect), QColor(colour));
        strokePath(painter, rect, path, Qt::white, 2.8);
    }));
}

QIcon pieceIcon(Grid grid, Colour colour) {
    return QIcon(new DrawnIcon([=](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        paintPiece(painter, rect, grid, colour);
    }));
}

} // namespace popsmith
