#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/board/canvas.h"

#include <QListView>
#include <QStringListModel>

namespace popsmith {

/// Records the current level's clicks or shots for a judge, those that do nothing too.
class JudgePanel : public QWidget, private Tool {
    Q_OBJECT

public:
    JudgePanel(Canvas& canvas, BoardView& view);

    QAction* recordAction() const { return record_; }

private:
    Overlay preview(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void dismissed() override { record_->setChecked(false); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    /// Nothing off the board, or where a shot could not hang.
    std::optional<Move> moveAt(Cell cell) const;
    void change(const QString& description, const std::function<void(Line&)>& edit);
    void refresh();

    Canvas& canvas_;
    BoardView& view_;
    QAction* record_;
    QAction* removeLast_;
    QAction* clear_;
    QStringListModel moves_;
    QListView list_;
};

} // namespace popsmith
