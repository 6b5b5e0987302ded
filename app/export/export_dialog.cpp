#include "app/export/export_dialog.h"

#include "app/state/file_request.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/model/enum_names.h"

#include <QCheckBox>
#include <QListWidget>
#include <QRegularExpression>

namespace tilewright {
namespace {

constexpr auto lastFormatKey = "export/format";
constexpr auto lastFolderKey = "export/folder";
constexpr int largestExtrusion = 16;
constexpr int largestScalePercent = 3200;

QDir proposedFolder(const MapSession& session) {
    return session.path().isEmpty() ? rememberedFolder(lastFolderKey)
                                    : QFileInfo(session.path()).dir();
}

/// The map's name with an extension still to be replaced.
QString proposedFileName(const MapSession& session) {
    static const QRegularExpression notInNames(QStringLiteral(R"([\\/:*?"<>|.\x00-\x1f])"));
    const QString name = session.path().isEmpty() ? session.title().replace(notInNames, "_")
                                                  : QFileInfo(session.path()).completeBaseName();
    return name + QStringLiteral(".tmx");
}

} // namespace

ExportDialog::ExportDialog(Shell& shell, const MapSession& session)
    : FormDialog(shell.window(), Tr::tr("Export"), Tr::tr("Export")),
      m_shell(shell),
      m_map(session.map()),
      m_mapPath(session.path()),
      m_folder(proposedFolder(session)),
      m_list(new QListWidget(this)),
      m_summary(hintLabel()),
      m_path(new QLineEdit),
      m_extrusion(spinBox(0, largestExtrusion, 0, Tr::tr(" px"))),
      m_encoding(new QComboBox),
      m_scale(spinBox(1, largestScalePercent, 100, Tr::tr(" %"))),
      m_area(new QComboBox),
      m_onEverySave(new QCheckBox(Tr::tr("Export on every &save"))),
      m_outcome(hintLabel()) {
    addPresetList();
    addFileRow();
    addOptionRows();

    const ExportTarget last = m_map.exportTarget.value_or(ExportTarget{
        m_folder.filePath(proposedFileName(session)), QSettings().value(lastFormatKey).toString()});
    if (m_map.exportTarget)
        m_replaceable.append(last.path);
    offerArea(Tr::tr("Whole map"), std::nullopt);
    if (last.options.region)
        offerArea(Tr::tr("As last time"), last.options.region);
    if (const Selection& selected = session.document().selection();
        selected && !selected->isEmpty())
        offerArea(Tr::tr("Selection"), selected->bounds());
    showTarget(last);

    connect(m_list, &QListWidget::currentRowChanged, this, &ExportDialog::showPreset);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_scale, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_area, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
}

void ExportDialog::addPresetList() {
    describe(m_list, Tr::tr("Format"));
    for (const ExportPreset& offered : m_presets)
        m_list->addItem(offered.format->name);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 48);
    m_list->setMinimumHeight((m_list->count() + 1) * m_list->sizeHintForRow(0));

    body()->removeItem(form());
    form()->setParent(nullptr);
    auto* options = new QVBoxLayout;
    options->setSpacing(12);
    // Room for two lines keeps the rows below from jumping.
    m_summary->setMinimumHeight(2 * m_summary->fontMetrics().lineSpacing() + 2);
    m_summary->setAlignment(Qt::AlignTop);
    options->addWidget(m_summary);
    options->addLayout(form());
    options->addStretch();
    options->addWidget(m_outcome);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addWidget(m_list);
    columns->addLayout(options, 1);
    body()->addLayout(columns);
    setMinimumWidth(700);
}

void ExportDialog::addFileRow() {
    QToolButton* button = iconButton("folder", Tr::tr("Choose a file"));
    connect(button, &QToolButton::clicked, this, &ExportDialog::browse);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_path);
    layout->addWidget(button);
    row->setFocusProxy(m_path);
    addRow(Tr::tr("&File"), row);
}

void ExportDialog::addOptionRows() {
    addRow(
        Tr::tr("E&xtrusion"), m_extrusion,
        Tr::tr("Repeats each tile's edge outwards, against seams when a game zooms or filters."));
    addRow(Tr::tr("E&ncoding"), m_encoding, Tr::tr("How the layers' tile numbers are stored."));
    addRow(Tr::tr("S&cale"), m_scale);
    addRow(Tr::tr("&Area"), m_area);
    addRow({}, m_onEverySave);
}

void ExportDialog::offerArea(const QString& label, std::optional<CellRect> area) {
    const CellRect cells = area.value_or(m_map.bounds());
    m_area->addItem(QStringLiteral("%1 (%2 × %3)")
                        .arg(label, QString::number(cells.width), QString::number(cells.height)));
    m_areas.append(area);
}

void ExportDialog::showTarget(const ExportTarget& shown) {
    const auto found = std::ranges::find(m_presets, shown.format,
                                         [](const ExportPreset& it) { return it.format->id; });
    m_list->setCurrentRow(found == m_presets.end() ? 0
                                                   : static_cast<int>(found - m_presets.begin()));
    m_folder = QFileInfo(shown.path).dir();
    m_path->setText(QDir::toNativeSeparators(shown.path));
    m_extrusion->setValue(shown.options.extrude);
    m_scale->setValue(qRound(shown.options.scale * 100));
    m_area->setCurrentIndex(static_cast<int>(m_areas.indexOf(shown.options.region)));
    m_onEverySave->setChecked(shown.onEverySave);
    showPreset();
    if (shown.options.encoding)
        m_encoding->setCurrentText(nameOf(*shown.options.encoding));
}

void ExportDialog::showPreset() {
    m_summary->setText(preset().summary);
    m_encoding->clear();
    m_encoding->addItem(Tr::tr("Automatic"));
    for (const Encoding encoding : preset().encodings)
        m_encoding->addItem(nameOf(encoding));
    form()->setRowVisible(m_extrusion, preset().hasExtrusion);
    form()->setRowVisible(m_encoding, !preset().encodings.isEmpty());
    form()->setRowVisible(m_scale, preset().isPicture);
    form()->setRowVisible(m_area, preset().isPicture);

    if (const QFileInfo file(path()); !file.fileName().isEmpty() && !file.isDir()) {
        const QString stem = file.dir().filePath(file.completeBaseName());
        const QString extension =
            u'.' + (preset().format->extensions.contains(file.suffix(), Qt::CaseInsensitive) &&
                            m_replaceable.contains(file.filePath())
                        ? file.suffix()
                        : preset().extension());
        const bool isMapItself = stem + extension == m_mapPath;
        m_path->setText(
            QDir::toNativeSeparators(stem + (isMapItself ? "-export" : "") + extension));
    }
    refresh();
}

void ExportDialog::browse() {
    const QString filter =
        QStringLiteral("%1 (*.%2)").arg(preset().format->name, preset().extension());
    if (const auto chosen = m_shell.chooseFileToSave(
            {.title = windowTitle(), .filters = {filter}, .start = path()})) {
        m_replaceable.append(chosen->path);
        m_path->setText(QDir::toNativeSeparators(chosen->path));
    }
}

void ExportDialog::refresh() {
    setProblem(pathProblem());
    const ExportOptions options = target().options;
    if (preset().isPicture) {
        const QSizeF size = m_map.pixelRect(options.region.value_or(m_map.bounds())).size();
        const QSize scaled = (size * options.scale).toSize().expandedTo({1, 1});
        m_outcome->setText(
            Tr::tr("The picture will be %1 × %2 pixels.").arg(scaled.width()).arg(scaled.height()));
    } else {
        m_outcome->setText(
            preset().hasExtrusion ? Tr::tr("The tiles' images are written beside the file.") : "");
    }
}

const ExportPreset& ExportDialog::preset() const {
    return m_presets[std::max(0, m_list->currentRow())];
}

QString ExportDialog::path() const {
    QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (typed.startsWith(QStringLiteral("~/")))
        typed.replace(0, 1, QDir::homePath());
    const QFileInfo file(m_folder, typed);
    if (typed.isEmpty() || file.isDir())
        return m_folder.absoluteFilePath(typed);
    return QDir::cleanPath(file.absoluteFilePath()) +
           (file.suffix().isEmpty() ? u'.' + preset().extension() : QString());
}

QString ExportDialog::pathProblem() const {
    const QFileInfo file(path());
    if (file.isDir())
        return Tr::tr("Give the file a name.");
    if (!file.dir().exists())
        return Tr::tr("The folder %1 does not exist.").arg(QDir::toNativeSeparators(file.path()));
    if (m_shell.workspace().sessionAt(file.filePath()))
        return Tr::tr("This map is open in the editor. Choose another name.");
    return {};
}

ExportTarget ExportDialog::target() const {
    ExportOptions options;
    if (preset().hasExtrusion)
        options.extrude = m_extrusion->value();
    if (m_encoding->currentIndex() > 0)
        options.encoding = enumNamed<Encoding>(m_encoding->currentText());
    if (preset().isPicture) {
        options.scale = m_scale->value() / 100.0;
        options.region = m_areas.value(m_area->currentIndex());
    }
    return {path(), preset().format->id, options, m_onEverySave->isChecked()};
}

void ExportDialog::accept() {
    const QFileInfo file(path());
    if (file.exists() && !m_replaceable.contains(file.filePath()) &&
        !askUser(this, Tr::tr("Replace %1?").arg(file.fileName()),
                 Tr::tr("It is not this map's last export."), {Tr::tr("Replace")}))
        return;
    QSettings settings;
    settings.setValue(lastFormatKey, preset().format->id);
    settings.setValue(lastFolderKey, file.path());
    FormDialog::accept();
}

} // namespace tilewright
