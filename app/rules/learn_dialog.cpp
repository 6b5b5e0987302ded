#include "app/rules/learn_dialog.h"

#include "app/rules/rule_pictures.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/learn/rule_words.h"
#include "core/model/rule_layers.h"

#include <QPainter>

namespace tilewright {

LearnDialog::LearnDialog(Shell& shell, MapSession& session)
    : PreviewDialog(shell, session, Tr::tr("Rules from an Example"), Tr::tr("Add Rules")),
      m_decorated(
          addRow(Tr::tr("Decoration"), new LayerBox, Tr::tr("The layer that you decorated."))),
      m_watched(
          addRow(Tr::tr("Goes by"), new LayerBox, Tr::tr("The layer that the patterns look at."))),
      m_into(addRow(Tr::tr("Add to"), new LayerBox)),
      m_summary(hintLabel()),
      m_rules(new QListWidget),
      m_keepsPatch(new QCheckBox(Tr::tr("Keep my patch exactly as it is"))) {
    const Example example =
        Example::guess(session.map(), *session.document().selection(), session.currentLayer());
    m_decorated->offer(session.map(), example.decorated, holdsCells,
                       Tr::tr("All layers above the ground"));
    m_watched->offer(session.map(), example.watched, holdsCells);
    m_summary->setObjectName("summary");
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    describe(m_rules, Tr::tr("Rules"), Tr::tr("Clear a rule's box to leave it out."));
    m_rules->setIconSize({80, 38});
    m_rules->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rules->setMinimumSize(400, 230);
    describe(m_keepsPatch, m_keepsPatch->text(),
             Tr::tr("Where chance would place something else there, your tiles stay."));
    m_keepsPatch->setChecked(true);
    QToolButton* reroll = iconButton("dice", Tr::tr("Roll the Dice Again"));
    auto* last = new QHBoxLayout;
    last->addWidget(m_keepsPatch, 1);
    last->addWidget(reroll);
    body()->insertWidget(1, m_summary);
    body()->insertWidget(2, m_rules, 1);
    body()->insertLayout(3, last);

    const auto refresh = [this] { refreshPreview(); };
    for (const LayerBox* box : {m_decorated, m_watched})
        connect(box, &QComboBox::currentIndexChanged, this, [this] { startLesson(); });
    connect(m_into, &QComboBox::currentIndexChanged, this, refresh);
    connect(m_keepsPatch, &QCheckBox::toggled, this, refresh);
    connect(m_rules, &QListWidget::itemChanged, this, refresh);
    connect(reroll, &QToolButton::clicked, this, [this] {
        ++m_seed;
        refreshPreview();
    });
    startLesson();
}

void LearnDialog::startLesson() {
    m_lesson = std::make_shared<Lesson>();
    m_rules->clear();
    m_summary->clear();
    m_into->offer(
        session().map(), noLayer,
        [this](const Layer& layer) {
            return ruleSourceOf(&layer) && ruleSourceOf(&layer)->watched == m_watched->layer();
        },
        Tr::tr("A new rule layer"));
    form()->setRowVisible(m_into, m_into->count() > 1);
    refreshPreview();
}

LongEdit LearnDialog::currentEdit() const {
    QList<int> leftOut;
    for (int row = m_rules->count() - 1; row >= 0; --row) {
        if (m_rules->item(row)->checkState() == Qt::Unchecked)
            leftOut.append(row);
    }
    return [lesson = m_lesson, leftOut, decorated = m_decorated->layer(),
            watched = m_watched->layer(),
            adoption = Adoption{m_into->layer(), m_keepsPatch->isChecked(), m_seed}](
               Snapshot& state, Task& task) -> Result<void> {
        const Example example{state.selection ? *state.selection : CellSet(), decorated, watched};
        if (!lesson->learned) {
            TW_ASSIGN(lesson->learned, learnRules(state.map, example, task));
        }
        LearnedRules kept = lesson->learned.value_or(LearnedRules());
        for (const int row : leftOut)
            kept.rules.removeAt(row);
        TW_ASSIGN(lesson->layer, adoptRules(state.map, kept, adoption));
        state.selection = nullptr;
        return {};
    };
}

void LearnDialog::previewReady() {
    if (m_rules->count() > 0)
        return;
    const LearnedRules learned = m_lesson->learned.value_or(LearnedRules());
    const Tileset& tileset = session().map().tileset;
    const QSignalBlocker quiet(m_rules);
    for (const Rule& rule : learned.rules) {
        QPixmap picture(m_rules->iconSize() * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        RulePictures{tileset, *session().atlas()}.paintRule(painter, {{}, m_rules->iconSize()},
                                                            rule);
        painter.end();
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, ruleTitle(tileset, rule) + u'\n' + ruleSummary(rule),
                                         m_rules);
        item->setSizeHint({0, 46});
        item->setCheckState(Qt::Checked);
    }
    const int byChance = learned.thingCount - learned.exactCount;
    if (byChance == 0)
        m_summary->setText(Tr::tr("These rules give your patch exactly."));
    else if (learned.exactCount == 0)
        m_summary->setText(
            Tr::tr("Your tiles look strewn at random, so these rules strew them as thickly."));
    else
        m_summary->setText(
            Tr::tr("Of your tiles, these rules give %1 exactly and leave %2 to chance.")
                .arg(learned.exactCount)
                .arg(byChance));
}

} // namespace tilewright
