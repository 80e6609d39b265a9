#include "app/jobs/pictures.h"

#include "app/jobs/playback.h"
#include "app/jobs/scenes.h"
#include "app/jobs/wording.h"
#include "app/render/pieces.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <cmath>

namespace popsmith {
namespace {

constexpr int pictureMargin = 12;

BoardLayout layoutWithin(const Geometry& geometry, int side, int largestCell) {
    // Shapes for every piece of a large board would make a huge vector file.
    const int size = std::clamp(BoardLayout::cellSizeToFit(geometry, {side, side}), 1, largestCell);
    return {geometry, geometry.cellCount() > 10'000 ? std::min(size, 6) : size};
}

} // namespace

std::string Picture::png() const {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, 1);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

std::string Picture::svg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setTitle("Popsmith");
    QPainter painter(&generator);
    painter.setFont(QFont("sans-serif"));
    paint(painter, BoardPainter::vector);
    painter.end();
    return buffer.data().toStdString();
}

Picture pictureOf(const Board& board, int side) {
    const BoardLayout layout = layoutWithin(board.geometry(), side, 48);
    const QSize size = layout.size() + QSize(2, 2) * pictureMargin;
    return {size, [=](QPainter& painter, qreal pixelRatio) {
                painter.fillRect(QRect({}, size), fieldColour);
                painter.translate(pictureMargin, pictureMargin);
                BoardPainter(layout, pixelRatio)
                    .paintBoard(painter, board, board.geometry().height(), {{}, size});
            }};
}

Picture pictureOfLine(const Level& level, const Line& line) {
    constexpr qint64 mostCells = 1'000'000;
    const auto playback = std::make_shared<const Playback>(level, line);
    const int panels = playback->length() + 1;
    if (qint64{panels} * level.board.geometry().cellCount() > mostCells) {
        throw InputError(Fault::tooManySteps, {}, {std::to_string(panels - 1)});
    }
    const BoardLayout layout = layoutWithin(level.board.geometry(), panels > 100 ? 160 : 320, 28);
    constexpr int captionHeight = 40;
    const int launcher = level.rules.game == Game::shoot ? 3 * layout.cellSize() / 2 : 0;
    const QSize panel(std::max(layout.size().width(), 250) + 2 * pictureMargin,
                      layout.size().height() + launcher + captionHeight + 2 * pictureMargin);
    const int across = static_cast<int>(std::ceil(std::sqrt(panels)));
    const QSize size(across * panel.width(), (panels + across - 1) / across * panel.height());
    return {size, [=](QPainter& painter, qreal pixelRatio) {
                painter.fillRect(QRect({}, size), fieldColour);
                QFont font = painter.font();
                font.setPixelSize(12);
                painter.setFont(font);
                BoardPainter pieces(layout, pixelRatio);
                for (int step = 0; step < panels; ++step) {
                    const Referee game = playback->gameBefore(step);
                    const bool isEnd = step == playback->length();
                    painter.setTransform(QTransform::fromTranslate(
                        step % across * panel.width() + pictureMargin,
                        std::floor(step / static_cast<qreal>(across)) * panel.height() +
                            pictureMargin));
                    painter.setPen(Qt::white);
                    painter.drawText(QRect({}, panel),
                                     isEnd ? Wording::tr("End") : Wording::step(*playback, step));
                    painter.translate(0, captionHeight);
                    pieces.paintBoard(painter, game.board(), game.depth(), {{}, panel});
                    if (!isEnd) {
                        pieces.paintOverlay(
                            painter,
                            overlayOfMove(game, playback->line()[step], false).value_or(Overlay{}),
                            {{}, panel});
                    }
                }
            }};
}

Picture pictureOfTiles(Grid grid, int size) {
    return {{maxColours * size, size}, [=](QPainter& painter, qreal) {
                for (int index = 0; index < maxColours; ++index) {
                    paintPiece(painter, QRect(index * size, 0, size, size), grid, colourAt(index));
                }
            }};
}

} // namespace popsmith
