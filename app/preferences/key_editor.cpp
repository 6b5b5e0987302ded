#include "app/preferences/key_editor.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>

namespace tilewright {
namespace {

enum KeyColumn { NameColumn, MenuColumn, ShortcutColumn };

/// Nothing for a modifier alone, and for the keys that work the dialog itself.
std::optional<QKeySequence> shortcutOf(const QKeyEvent& event) {
    static const QList<int> ignored{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,     Qt::Key_AltGr,
                                    Qt::Key_Meta,  Qt::Key_Escape,  Qt::Key_unknown, 0};
    Qt::KeyboardModifiers modifiers =
        event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const bool tab = event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
    if (ignored.contains(event.key()) || (tab && !modifiers.testFlag(Qt::ControlModifier)))
        return std::nullopt;
    // Shift is already part of a symbol such as "?".
    if (const QChar symbol = event.text().isEmpty() ? QChar() : event.text().front();
        symbol.isPunct() || symbol.isSymbol())
        modifiers.setFlag(Qt::ShiftModifier, false);
    return QKeyCombination(modifiers, tab ? Qt::Key_Tab : static_cast<Qt::Key>(event.key()));
}

} // namespace

KeyEditor::KeyEditor(Shell& shell)
    : m_preferences(shell.preferences()),
      m_commands(shell.commands()),
      m_list(new QTreeWidget),
      m_key(new QLineEdit),
      m_remark(hintLabel()) {
    std::ranges::sort(m_commands, {}, [](const ListedAction& command) {
        return std::tuple(command.spec.menu == Menu::None, command.spec.menu, command.menuTitle,
                          command.spec.group, plainLabel(command.spec.text));
    });
    QLineEdit* filter = filterField(Tr::tr("Filter"));
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Menu"), Tr::tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(130);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    for (const ListedAction& command : std::as_const(m_commands))
        m_list->addTopLevelItem(
            new QTreeWidgetItem(QStringList{plainLabel(command.spec.text), command.menuTitle}));
    describe(m_key, Tr::tr("Shortcut"), Tr::tr("Press the keys for the chosen command."));
    m_key->setPlaceholderText(Tr::tr("Press a key"));
    m_key->setReadOnly(true);
    m_key->installEventFilter(this);

    auto* row = new QHBoxLayout;
    row->addWidget(m_key, 1);
    const auto addButton = [&](const QString& text, auto run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        describe(button, text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton(Tr::tr("No Key"), [this] { rebind(QKeySequence()); });
    addButton(Tr::tr("Reset"), [this] { rebind(std::nullopt); });
    addButton(Tr::tr("Reset All"), [this] { m_preferences.resetKeys(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(filter);
    layout->addWidget(m_list, 1);
    layout->addLayout(row);
    layout->addWidget(m_remark);

    connect(filter, &QLineEdit::textChanged, this, &KeyEditor::applyFilter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeyEditor::showKeys);
    connect(m_list, &QTreeWidget::itemClicked, m_key, qOverload<>(&QWidget::setFocus));
    connect(&m_preferences, &Preferences::keysChanged, this, &KeyEditor::showKeys);
    showKeys();
}

bool KeyEditor::eventFilter(QObject*, QEvent* event) {
    const auto key = event->type() == QEvent::KeyPress ? shortcutOf(*static_cast<QKeyEvent*>(event))
                                                       : std::nullopt;
    if (key)
        rebind(key);
    return key.has_value();
}

const ListedAction* KeyEditor::chosenCommand() const {
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? &m_commands[index.row()] : nullptr;
}

void KeyEditor::rebind(const std::optional<QKeySequence>& key) {
    const ListedAction* chosen = chosenCommand();
    if (!chosen)
        return;
    const auto owner = std::ranges::find_if(m_commands, [&](const ListedAction& other) {
        return key && other.action != chosen->action && other.action->shortcuts().contains(*key);
    });
    m_preferences.setReboundKey(chosen->spec.id, key);
    if (owner != m_commands.end())
        m_remark->setText(Tr::tr("“%1” no longer has this key.").arg(plainLabel(owner->spec.text)));
}

void KeyEditor::applyFilter(const QString& text) {
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < m_commands.size(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QStringList columns{item->text(NameColumn), item->text(MenuColumn),
                                  item->text(ShortcutColumn)};
        item->setHidden(columns.filter(text.trimmed(), Qt::CaseInsensitive).isEmpty());
        if (!first && !item->isHidden())
            first = item;
    }
    m_list->setCurrentItem(first);
}

void KeyEditor::showKeys() {
    for (int row = 0; row < m_commands.size(); ++row) {
        const QList<QKeySequence> keys = m_commands[row].action->shortcuts();
        m_list->topLevelItem(row)->setText(ShortcutColumn,
                                           keys.value(0).toString(QKeySequence::NativeText));
    }
    m_key->setEnabled(chosenCommand() != nullptr);
    m_key->setText(chosenCommand() ? m_list->currentItem()->text(ShortcutColumn) : QString());
    m_remark->clear();
}

} // namespace tilewright
