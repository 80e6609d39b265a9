#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

namespace popsmith {

/// A message above the board that waits for the designer, and does not stop their work.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    /// With an `offer`, a button of that name calls `accept`.
    void post(const QString& text, const QString& offer = {}, std::function<void()> accept = {});

private:
    QLabel* text_;
    QPushButton* offer_ = new QPushButton;
    std::function<void()> accept_;
};

} // namespace popsmith
