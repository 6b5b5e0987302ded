#include "app/fields/row_list.h"

#include "app/widgets/controls.h"

namespace tilewright {

RowList::RowList(const QString& heading, const QString& addName)
    : m_heading(headingLabel(heading)), m_add(iconButton("add", addName)), m_lastControl(m_add) {
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_add);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addLayout(top);
}

void RowList::hideHeading() {
    m_heading->hide();
    m_add->hide();
}

void RowList::clearRows() {
    for (QWidget* row : std::exchange(m_rows, {})) {
        if (row->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
            m_add->setFocus();
        row->hide();
        row->deleteLater();
    }
    m_lastControl = m_add;
}

QWidget* RowList::appendRow(std::initializer_list<std::pair<QWidget*, int>> controls) {
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(4);
    for (const auto& [control, stretch] : controls)
        line->addWidget(control, stretch);
    appendRow(row);
    return row;
}

void RowList::appendRow(QWidget* row) {
    m_rows.append(row);
    layout()->addWidget(row);
    row->show();
    for (QWidget* control : row->findChildren<QWidget*>()) {
        if (control->focusPolicy() != Qt::NoFocus && !control->focusProxy())
            setTabOrder(std::exchange(m_lastControl, control), control);
    }
}

} // namespace tilewright
