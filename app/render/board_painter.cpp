#include "app/render/board_painter.h"

#include "app/render/pieces.h"

#include <ranges>

namespace popsmith {
namespace {

QColor inkOf(Mark mark) {
    switch (mark) {
    case Mark::problem:
    case Mark::suspect:
    case Mark::keystone: return {0xFF, 0xC0, 0x30};
    case Mark::lost:
    case Mark::fatal: return {0xFF, 0x5A, 0x5A};
    case Mark::safe:
    case Mark::reachable: return {0x6E, 0xE7, 0x9A};
    case Mark::selected: return {0xA8, 0xDC, 0xFF};
    default: return Qt::white;
    }
}

/// A dark disc with a sign on it, which shows on any colour.
void paintBadge(QPainter& painter, const QRectF& rect, Mark mark) {
    const qreal reach = rect.width() / 8;
    painter.setBrush(fieldColour);
    painter.drawEllipse(rect.center(), 2 * reach, 2 * reach);
    const auto stroke = [&](const QPolygonF& points) {
        painter.drawPolyline(
            QTransform(reach, 0, 0, reach, rect.center().x(), rect.center().y()).map(points));
    };
    if (mark == Mark::safe) {
        stroke({{-1, 0}, {-0.3, 0.7}, {1, -0.7}});
    } else if (mark == Mark::suspect) {
        stroke({{0, -1}, {0, 0.2}});
        stroke({{0, 0.95}, {0, 1}});
    } else if (mark == Mark::keystone) {
        stroke({{-0.9, -0.7}, {0.9, -0.7}, {0.45, 0.8}, {-0.45, 0.8}, {-0.9, -0.7}});
    } else {
        stroke({{-0.8, -0.8}, {0.8, 0.8}});
        stroke({{-0.8, 0.8}, {0.8, -0.8}});
    }
}

void paintMarkShape(QPainter& painter, const QRectF& rect, Grid grid, Mark mark) {
    const qreal width = std::max(1.0, rect.width() / 16);
    const QPainterPath edge = outlineOf(grid, rect - QMarginsF(1, 1, 1, 1) * width / 2);
    const bool isDotted = mark == Mark::problem || mark == Mark::drops;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkOf(mark), width, isDotted ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (mark) {
    case Mark::problem:
    case Mark::bursts: painter.drawPath(edge); break;
    case Mark::drops:
    case Mark::selected:
        painter.setBrush(mark == Mark::drops ? QColor(0x1C, 0x21, 0x33, 140)
                                             : QColor(0xA8, 0xDC, 0xFF, 80));
        painter.drawPath(edge);
        break;
    case Mark::played:
        painter.drawPath(edge);
        painter.setBrush(fieldColour);
        painter.drawEllipse(rect.center(), rect.width() / 7, rect.width() / 7);
        break;
    case Mark::reachable:
        painter.drawEllipse(rect.center(), rect.width() / 5, rect.width() / 5);
        break;
    default: paintBadge(painter, rect, mark);
    }
}

/// A bar across the gap between two cells of one group.
void paintJoint(QPainter& painter, const QRectF& rect, Mark mark) {
    constexpr std::array<QPointF, 4> steps{{{1, 0}, {0, 1}, {-0.5, 0.875}, {0.5, 0.875}}};
    const QPointF step =
        steps[static_cast<int>(mark) - static_cast<int>(Mark::joinedRight)] * rect.width();
    painter.setPen(QPen(Qt::white, rect.width() / 9, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(rect.center() + 0.34 * step, rect.center() + 0.66 * step);
}

/// The cells of the items that the two lists do not share at either end.
template <class Item>
QRect cellsThatDiffer(std::span<const Item> first, std::span<const Item> second) {
    const auto head = std::ranges::mismatch(first, second).in1 - first.begin();
    first = first.subspan(head);
    second = second.subspan(head);
    const auto tail =
        std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first -
        first.rbegin();
    QRect cells;
    for (const std::span<const Item> items : {first, second}) {
        for (const Item& item : items.first(items.size() - tail)) {
            cells |= QRect(item.cell.col, item.cell.row, 1, 1);
        }
    }
    return cells;
}

} // namespace

void BoardPainter::paintBoard(QPainter& painter, const Board& board, int depth, const QRect& area) {
    const Geometry& geometry = layout_.geometry();
    const int width = layout_.size().width();
    if (geometry.grid() == Grid::hex) {
        painter.fillRect(0, -7, width, 6, QColor(0x8A, 0x93, 0xAD)); // The ceiling.
    }
    layout_.forEachCellIn(area, [&](Cell cell) {
        if (cell.row < depth || isFilled(board[cell])) {
            paintCell(painter, layout_.rectOf(cell), board[cell]);
        }
    });
    if (depth < geometry.height()) {
        const int y = layout_.rectOf({depth, 0}).top() + layout_.cellSize() / 8;
        painter.setPen(QPen(inkOf(Mark::lost), 2, Qt::DashLine));
        painter.drawLine(0, y, width, y);
    }
}

void BoardPainter::paintOverlay(QPainter& painter, const Overlay& overlay, const QRect& area) {
    painter.save();
    for (const auto& [cell, colour] : overlay.ghosts) {
        if (const QRect rect = layout_.rectOf(cell);
            layout_.geometry().contains(cell) && rect.intersects(area)) {
            painter.setOpacity(0.8);
            paintCell(painter, rect, Colour::none);
            painter.setOpacity(0.7);
            paintCell(painter, rect, colour);
        }
    }
    painter.setOpacity(1);
    paintAim(painter, overlay);
    painter.setRenderHint(QPainter::Antialiasing, !isFlat());
    const QRect near = area + QMargins(1, 1, 1, 1) * 2 * layout_.cellSize();
    for (const auto& [cell, mark] : overlay.marks) {
        if (const QRect rect = layout_.rectOf(cell); rect.intersects(near)) {
            paintMark(painter, rect, mark);
        }
    }
    for (const Caption& caption : overlay.captions) {
        if (layout_.cellSize() >= 14 && layout_.rectOf(caption.cell).intersects(near)) {
            paintCaption(painter, caption);
        }
    }
    painter.restore();
}

void BoardPainter::paintPiece(QPainter& painter, QPointF centre, Colour colour, qreal scale) {
    QRectF rect(0, 0, scale * layout_.cellSize(), scale * layout_.cellSize());
    rect.moveCenter(centre);
    if (pixelRatio_ == vector) {
        popsmith::paintPiece(painter, rect, layout_.geometry().grid(), colour);
    } else {
        painter.drawImage(rect, sprite(colour));
    }
}

QRect BoardPainter::difference(const Overlay& first, const Overlay& second) const {
    const QMargins cell = QMargins(1, 1, 1, 1) * layout_.cellSize();
    if (first.aim != second.aim || first.loaded != second.loaded) {
        return QRect({}, layout_.size()) + 2 * cell;
    }
    const QRect cells = cellsThatDiffer<Piece>(first.ghosts, second.ghosts) |
                        cellsThatDiffer<MarkedCell>(first.marks, second.marks) |
                        cellsThatDiffer<Caption>(first.captions, second.captions);
    // Captions and joints reach past their own cells.
    return cells.isValid() ? layout_.rectAround(cells) + 2 * cell : QRect();
}

void BoardPainter::paintCell(QPainter& painter, const QRect& rect, Colour colour) {
    if (isFlat()) {
        painter.fillRect(rect, paintOf(colour));
    } else if (pixelRatio_ == vector) {
        popsmith::paintPiece(painter, rect, layout_.geometry().grid(), colour);
    } else {
        painter.drawImage(rect.topLeft(), sprite(colour));
    }
}

void BoardPainter::paintMark(QPainter& painter, const QRect& rect, Mark mark) {
    const Grid grid = layout_.geometry().grid();
    if (mark >= Mark::joinedRight) {
        if (!isFlat()) {
            paintJoint(painter, rect, mark);
        }
    } else if (isFlat()) {
        QColor tint = inkOf(mark);
        tint.setAlpha(150);
        painter.fillRect(rect, tint);
    } else if (pixelRatio_ == vector) {
        paintMarkShape(painter, rect, grid, mark);
    } else {
        QImage& image = markSprites_[static_cast<int>(mark)];
        if (image.isNull()) {
            image = sprite(Colour::none);
            image.fill(Qt::transparent);
            QPainter own(&image);
            paintMarkShape(own, QRect({}, rect.size()), grid, mark);
        }
        painter.drawImage(rect.topLeft(), image);
    }
}

void BoardPainter::paintCaption(QPainter& painter, const Caption& caption) const {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::clamp(layout_.cellSize() * 3 / 10, 9, 20));
    painter.setFont(font);
    const int height = font.pixelSize() * 3 / 2;
    QRectF plate(
        0, 0, std::max(painter.fontMetrics().horizontalAdvance(caption.text) + height / 2, height),
        height);
    plate.moveCenter(QRectF(layout_.rectOf(caption.cell)).center());
    painter.setPen(Qt::white);
    painter.setBrush(fieldColour);
    painter.drawRoundedRect(plate, height / 2.0, height / 2.0);
    painter.drawText(plate, Qt::AlignCenter, caption.text);
}

void BoardPainter::paintAim(QPainter& painter, const Overlay& overlay) {
    const QPolygonF path = layout_.fromPlaces().map(overlay.aim);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(Qt::white, std::max(1.0, layout_.cellSize() / 20.0), Qt::DotLine, Qt::RoundCap));
    painter.drawPolyline(path);
    if (overlay.loaded && !path.isEmpty()) {
        paintPiece(painter, path.front(), *overlay.loaded);
    }
}

const QImage& BoardPainter::sprite(Colour colour) {
    QImage& image = sprites_[isFilled(colour) ? indexOf(colour) : maxColours];
    if (image.isNull()) {
        image =
            pieceImage(layout_.geometry().grid(), colour, qRound(layout_.cellSize() * pixelRatio_));
        image.setDevicePixelRatio(pixelRatio_);
    }
    return image;
}

} // namespace popsmith
