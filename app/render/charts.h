#pragma once

#include <QPainter>
#include <QPolygonF>

namespace popsmith {

/// Lines over two axes, for the editor and for reports.
struct Chart {
    struct Series {
        QString name;
        QPolygonF points;
        /// Its points are a least value, the quartiles and a most, drawn as a box on its side.
        bool isSpread = false;
    };

    QString title;
    QRectF range;
    /// After each number on the upright axis, which has none if this is null.
    QString unit;
    std::vector<Series> series;
    /// A dashed upright line, and its label.
    std::optional<std::pair<qreal, QString>> marker;

    void paint(QPainter& painter, const QRect& area, const QColor& ink) const;
    /// From values to pixels.
    QTransform scaleIn(const QRect& area, const QFontMetrics& font) const;
};

} // namespace popsmith
