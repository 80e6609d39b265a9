#pragma once

#include "app/editor/pack/verdicts.h"

#include <QLabel>

namespace popsmith {

/// Says above the board whether the current level can be won, and how well.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar(Document& document, Verdicts& verdicts);

private:
    void refresh();
    QStringList figures(const Standing& standing) const;

    Document& document_;
    Verdicts& verdicts_;
    QLabel* icon_ = new QLabel;
    QLabel* verdict_;
    QLabel* details_;
};

} // namespace popsmith
