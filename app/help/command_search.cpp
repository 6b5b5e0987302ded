#include "app/help/command_search.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

namespace tilewright {

CommandSearch::CommandSearch(QWidget* window, QList<ListedAction> commands)
    : SearchPopup(window, Tr::tr("Search Commands"), Tr::tr("Commands"), 3),
      m_commands(std::move(commands)) {
    listMatches();
}

void CommandSearch::listMatches() {
    std::multimap<std::tuple<bool, int, QString>, const ListedAction*> matches;
    for (const ListedAction& command : std::as_const(m_commands)) {
        if (const std::optional<int> rank =
                rankOfMatch(plainLabel(command.action->text()),
                            command.menuTitle + u' ' + command.action->toolTip(), query()))
            matches.emplace(
                std::tuple(!command.action->isEnabled(), *rank, plainLabel(command.action->text())),
                &command);
    }
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    list()->clear();
    for (const auto& [order, command] : matches) {
        QAction* action = command->action;
        auto* item =
            new QTreeWidgetItem(list(), {std::get<QString>(order), command->menuTitle,
                                         action->shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, action->icon().isNull() ? blank : action->icon());
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setDisabled(!action->isEnabled());
        item->setForeground(1, themeColors().mutedText);
        item->setForeground(2, themeColors().mutedText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (matches.empty())
        (new QTreeWidgetItem(list(), {Tr::tr("No command has these words.")}))->setDisabled(true);
    list()->setCurrentItem(list()->topLevelItem(0));
}

void CommandSearch::run(const QTreeWidgetItem& item) {
    // Queued, so that a dialog that it opens does not find this one still there.
    QMetaObject::invokeMethod(item.data(0, Qt::UserRole).value<QAction*>(), &QAction::trigger,
                              Qt::QueuedConnection);
}

} // namespace tilewright
