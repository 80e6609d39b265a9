#include "app/render/charts.h"

#include <array>
#include <cmath>

namespace popsmith {
namespace {

/// They differ by their dashes too, and show on light and on dark.
QPen penOf(std::size_t series, std::size_t count) {
    constexpr std::array<std::pair<QRgb, Qt::PenStyle>, 3> looks{
        {{0xE08A1E, Qt::DotLine}, {0x2FA866, Qt::DashLine}, {0x3B82F6, Qt::SolidLine}}};
    const auto [colour, style] =
        looks[(series + looks.size() - count % looks.size()) % looks.size()];
    return {QColor(colour), 2, style, Qt::FlatCap, Qt::RoundJoin};
}

/// A round step that parts a span into at most about `parts`.
qreal stepFor(qreal span, int parts) {
    const qreal decade = std::pow(10, std::floor(std::log10(std::max(1.0, span / parts))));
    for (const int factor : {1, 2, 5}) {
        if (factor * decade * parts >= span) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

void paintAxes(QPainter& painter, const Chart& chart, const QTransform& scale, const QColor& ink) {
    const QRectF plot = scale.mapRect(chart.range);
    const QColor faint(ink.red(), ink.green(), ink.blue(), 45);
    const auto forEachTick = [](qreal from, qreal to, int parts, auto visit) {
        const qreal step = stepFor(to - from, parts);
        for (int tick = 0; tick <= parts + 1; ++tick) {
            if (const qreal value = (std::ceil(from / step) + tick) * step; value <= to) {
                visit(value, QString::number(value + 0.0, 'g', 7));
            }
        }
    };
    const auto rule = [&](const QLineF& line, const QRectF& box, Qt::Alignment alignment,
                          const QString& label) {
        painter.setPen(faint);
        painter.drawLine(line);
        painter.setPen(ink);
        painter.drawText(box, label, QTextOption(alignment));
    };
    forEachTick(chart.range.left(), chart.range.right(), std::max(2, qRound(plot.width() / 70)),
                [&](qreal value, const QString& label) {
                    const qreal x = scale.map(QPointF(value, 0)).x();
                    rule({x, plot.top(), x, plot.bottom()}, {x - 50, plot.bottom() + 2, 100, 30},
                         Qt::AlignHCenter, label);
                });
    if (!chart.unit.isNull()) {
        forEachTick(chart.range.top(), chart.range.bottom(), plot.height() > 110 ? 5 : 2,
                    [&](qreal value, const QString& label) {
                        const qreal y = scale.map(QPointF(0, value)).y();
                        rule({plot.left(), y, plot.right(), y}, {plot.left() - 64, y - 15, 60, 30},
                             Qt::AlignRight | Qt::AlignVCenter, label + chart.unit);
                    });
    }
}

void paintSeries(QPainter& painter, const QPolygonF& points, bool isSpread, QPen pen) {
    painter.setPen(pen);
    painter.drawPolyline(points);
    pen.setStyle(Qt::SolidLine);
    if (isSpread) {
        pen.setWidth(9);
        painter.setPen(pen);
        painter.drawLine(points[1], points[3]);
        painter.fillRect(QRectF(points[2] - QPointF(1.5, 7), QSizeF(3, 14)),
                         pen.color().darker(140));
    } else if (points.size() == 1) {
        painter.fillRect(QRectF(points[0] - QPointF(3, 3), QSizeF(6, 6)), pen.color());
    }
}

} // namespace

QTransform Chart::scaleIn(const QRect& area, const QFontMetrics& font) const {
    const int line = font.lineSpacing();
    const QRectF plot =
        area - QMargins(font.horizontalAdvance("100%") + 6,
                        (series.size() > 1 ? 2 : 1) * line + line / 2 + 2, 14, line + 4);
    return QTransform::fromTranslate(plot.left(), plot.bottom())
        .scale(plot.width() / std::max(range.width(), 1.0), -plot.height() / range.height())
        .translate(-range.left(), -range.top());
}

void Chart::paint(QPainter& painter, const QRect& area, const QColor& ink) const {
    const QFontMetrics font = painter.fontMetrics();
    const QTransform scale = scaleIn(area, font);
    painter.save();
    paintAxes(painter, *this, scale, ink);
    painter.setPen(ink);
    painter.drawText(area, title);
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF key(area.left(), area.top() + 1.5 * font.lineSpacing());
    for (std::size_t index = 0; index < series.size(); ++index) {
        paintSeries(painter, scale.map(series[index].points), series[index].isSpread,
                    penOf(index, series.size()));
        if (series.size() > 1) {
            painter.setPen(penOf(index, series.size()));
            painter.drawLine(key, key + QPointF(16, 0));
            painter.setPen(ink);
            painter.drawText(key + QPointF(20, font.xHeight() / 2.0), series[index].name);
            key.rx() += 30 + font.horizontalAdvance(series[index].name);
        }
    }
    if (marker) {
        const QLineF line =
            scale.map(QLineF(marker->first, range.top(), marker->first, range.bottom()));
        const bool isOnRight = line.x1() > area.center().x();
        painter.setPen(QPen(ink, 1, Qt::DashLine));
        painter.drawLine(line);
        painter.drawText(
            line.p2() +
                QPointF(isOnRight ? -4 - font.horizontalAdvance(marker->second) : 4, font.ascent()),
            marker->second);
    }
    painter.restore();
}

} // namespace popsmith
