#include "app/help/command_search.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

namespace tilewright {
namespace {

/// Lower is better. Nothing if a word is missing.
std::optional<int> rankOf(const ListedAction& command, const QString& query) {
    const QString name = plainLabel(command.action->text());
    const auto holdsEveryWord = [words = query.split(u' ')](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(query, Qt::CaseInsensitive))
        return name.size() == query.size() ? 0 : 1;
    if (holdsEveryWord(name))
        return 2;
    return holdsEveryWord(command.menuTitle + u' ' + command.action->toolTip()) ? std::optional(3)
                                                                                : std::nullopt;
}

} // namespace

CommandSearch::CommandSearch(QWidget* window, QList<ListedAction> commands)
    : QDialog(window, Qt::Popup),
      m_commands(std::move(commands)),
      m_query(filterField(Tr::tr("Search Commands"))),
      m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setIconSize({16, 16});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(120);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(frame);
    layout->addWidget(m_query);
    layout->addWidget(m_list);
    (new QVBoxLayout(this))->addWidget(frame);
    this->layout()->setContentsMargins({});
    resize(580, 390);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 70)));

    connect(m_query, &QLineEdit::textChanged, this, &CommandSearch::listMatches);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::run);
    listMatches();
    m_query->setFocus();
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return run(m_list->currentItem());
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    const int row = m_list->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
    if (QTreeWidgetItem* next = m_list->topLevelItem(row); next && !next->isDisabled())
        m_list->setCurrentItem(next);
}

void CommandSearch::listMatches() {
    std::multimap<std::tuple<bool, int, QString>, const ListedAction*> matches;
    for (const ListedAction& command : std::as_const(m_commands)) {
        if (const std::optional<int> rank = rankOf(command, m_query->text().simplified()))
            matches.emplace(
                std::tuple(!command.action->isEnabled(), *rank, plainLabel(command.action->text())),
                &command);
    }
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    m_list->clear();
    for (const auto& [order, command] : matches) {
        QAction* action = command->action;
        auto* item =
            new QTreeWidgetItem(m_list, {std::get<QString>(order), command->menuTitle,
                                         action->shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, action->icon().isNull() ? blank : action->icon());
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setDisabled(!action->isEnabled());
        item->setForeground(1, themeColors().mutedText);
        item->setForeground(2, themeColors().mutedText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (matches.empty())
        (new QTreeWidgetItem(m_list, {Tr::tr("No command has these words.")}))->setDisabled(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandSearch::run(const QTreeWidgetItem* item) {
    if (!item || item->isDisabled())
        return;
    // Queued, so that a dialog that it opens does not find this one still there.
    QMetaObject::invokeMethod(item->data(0, Qt::UserRole).value<QAction*>(), &QAction::trigger,
                              Qt::QueuedConnection);
    accept();
}

} // namespace tilewright
