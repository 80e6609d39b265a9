#pragma once

#include "model/level/names.h"

#include <QComboBox>

namespace popsmith {

/// A combo box that lists `names` in order, by the words that files and the command line use.
template <class Value, std::size_t size>
QComboBox* choiceBox(const Names<Value, size>& names, const char* objectName) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    for (const Named<Value>& entry : names) {
        box->addItem(QString::fromUtf8(entry.name));
    }
    return box;
}

/// A value with no name selects nothing, so that the box shows its placeholder.
template <class Value, std::size_t size>
void showChoice(QComboBox& box, const Names<Value, size>& names, const Value& value) {
    box.setCurrentIndex(box.findText(QString::fromUtf8(nameOf(names, value))));
}

} // namespace popsmith
