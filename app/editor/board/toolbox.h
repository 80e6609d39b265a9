#pragma once

#include "app/editor/board/board_view.h"
#include "app/editor/board/canvas.h"

#include <QActionGroup>

#include <memory>

namespace popsmith {

/// The tools, and the actions that choose among them.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Canvas& canvas, BoardView& view);

    QList<QAction*> actions() const { return group_.actions() << mirror_; }
    /// How the chosen tool is used.
    QString hint() const { return group_.checkedAction()->statusTip(); }
    bool isStamping() const { return stamp_->isChecked(); }
    void stampWith(Patch stamp);

Q_SIGNALS:
    void toolChosen();

private:
    QAction* add(std::unique_ptr<Tool> tool, const char* name, const QString& text, Qt::Key key,
                 const QString& hint);

    Canvas& canvas_;
    BoardView& view_;
    std::vector<std::unique_ptr<Tool>> tools_;
    QActionGroup group_{this};
    QAction* stamp_;
    QAction* mirror_;
};

} // namespace popsmith
