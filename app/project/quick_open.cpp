#include "app/project/quick_open.h"

#include "app/project/project_actions.h"
#include "app/widgets/icons.h"
#include "app/widgets/picture_rows.h"
#include "app/widgets/search_popup.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QHeaderView>

namespace tilewright {
namespace {

class QuickOpen : public SearchPopup {
public:
    QuickOpen(Shell& shell, ProjectArt& art)
        : SearchPopup(shell.window(), Tr::tr("Open by name"), Tr::tr("Maps and art"), 2),
          m_project(shell.project()),
          m_art(art) {
        list()->header()->resizeSection(1, 220);
        list()->setUniformRowHeights(true);
        new PictureRows(*list(), [this](const QModelIndex& index) {
            const Match match = m_matches.value(index.row());
            if (match.map != noMap && m_project.isOpen())
                return m_project.pictures()->thumbnail(match.map);
            return match.file.path.isEmpty() || match.file.isTileset
                       ? QImage()
                       : m_art.thumbnail(match.file.path);
        });
        const auto repaint = [this] { list()->viewport()->update(); };
        connect(&m_project, &ProjectSession::picturesChanged, this, repaint);
        connect(&art, &ProjectArt::thumbnailRead, this, repaint);
        connect(&art, &ProjectArt::changed, this, [this] {
            const int row = list()->currentIndex().row();
            listMatches();
            list()->setCurrentItem(list()->topLevelItem(row));
        });
        art.refresh();
        listMatches();
    }

private:
    struct Match {
        QString name;
        MapId map = noMap;
        ProjectArt::File file{};
    };

    void listMatches() final {
        constexpr qsizetype mostListed = 200;
        const QDir folder = QFileInfo(m_project.project().path).dir();
        std::multimap<std::pair<bool, int>, Match> ranked;
        const auto offer = [&](const Match& match) {
            if (const auto rank =
                    rankOfMatch(match.name, folder.relativeFilePath(match.file.path), query()))
                ranked.emplace(std::pair(match.map == noMap, *rank), match);
        };
        for (const ProjectMap& entry : m_project.project().maps)
            offer({entry.name, entry.id, {entry.path}});
        for (const ProjectArt::File& file : m_art.files())
            offer({QFileInfo(file.path).fileName(), noMap, file});
        m_matches.clear();
        list()->clear();
        for (const auto& [order, match] : ranked) {
            if (m_matches.size() == mostListed)
                break;
            m_matches.append(match);
            auto* item =
                new QTreeWidgetItem(list(), {match.name, folder.relativeFilePath(match.file.path)});
            item->setIcon(0, themedIcon(match.map == noMap ? "grid" : "map"));
            item->setForeground(1, themeColors().mutedText);
        }
        if (m_matches.isEmpty())
            (new QTreeWidgetItem(list(), {Tr::tr("Nothing has this name.")}))->setDisabled(true);
        list()->setCurrentItem(list()->topLevelItem(0));
    }

    void run(const QTreeWidgetItem& item) final {
        const Match match = m_matches.value(list()->indexFromItem(&item).row());
        if (match.map == noMap)
            m_art.open(match.file);
        else
            m_project.openMap(match.map);
    }

    ProjectSession& m_project;
    ProjectArt& m_art;
    QList<Match> m_matches;
};

} // namespace

void installQuickOpen(Shell& shell, ProjectArt& art) {
    addProjectAction(shell,
                     {.id = "project.quickOpen",
                      .text = Tr::tr("Open by Name…"),
                      .icon = "search",
                      .shortcut = Qt::CTRL | Qt::Key_P,
                      .submenu = projectMenu,
                      .group = 10},
                     [&shell, &art] { (new QuickOpen(shell, art))->show(); });
}

} // namespace tilewright
