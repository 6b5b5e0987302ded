#pragma once

#include "app/window/action_registry.h"
#include "app/window/main_window.h"

namespace tilewright {

/// The whole editor: the shared state, the window, and every feature installed in them.
class Editor final : public Shell {
    Q_OBJECT

public:
    Editor();
    ~Editor() override;

    /// Shows the window and opens `files`.
    void start(const QStringList& files = {});
    MainWindow& mainWindow() { return *m_window; }
    bool hasJobs() const { return !m_jobs.running().isEmpty(); }

    QWidget* window() override { return m_window.get(); }
    Workspace& workspace() override { return m_workspace; }
    ProjectSession& project() override { return *m_project; }
    ViewOptions& viewOptions() override { return m_viewOptions; }
    Preferences& preferences() override { return m_preferences; }

    using Shell::addAction;
    QAction* addAction(const ActionSpec& spec) override { return m_actions->add(spec); }
    QAction* action(const QString& id) const override { return m_actions->find(id); }
    QList<ListedAction> commands() const override { return m_actions->commands(); }
    QMenu* addSubmenu(const SubmenuSpec& spec) override { return m_actions->addSubmenu(spec); }

    void addToolButton(QAction* action, int group) override {
        m_window->addToolButton(action, group);
    }
    void addToolOptions(QWidget* widget) override { m_window->tabs().addOptions(widget); }
    QDockWidget* addDock(const DockSpec& spec, QWidget* content) override;
    void showDock(const QString& id) override { m_window->docks().show(id); }

    void setTabFactory(TabFactory factory) override {
        m_window->tabs().setFactory(std::move(factory));
    }
    void setCanvasInput(CanvasInput* input) override { m_canvasInput = input; }
    CanvasInput* canvasInput() const override { return m_canvasInput; }

    void showNotice(const Notice& notice) override;
    void withdrawNotice(const QString& key) override { m_window->notices().withdraw(key); }

    void startJob(Job job) override { m_jobs.start(std::move(job)); }
    void waitForJobs() override { m_jobs.waitForAll(); }

    QString chooseFileToOpen(const FileRequest& request) override;
    QStringList chooseFilesToOpen(const FileRequest& request) override;
    std::optional<SaveTarget> chooseFileToSave(const FileRequest& request) override;
    QString chooseFolder(const FileRequest& request) override;
    void addFileOpener(FileOpener opener) override;
    void openFile(const QString& path) override;

    void addCloseGuard(CloseGuard guard) override { m_closeGuards.append(std::move(guard)); }
    bool closeSession(MapSession& session) override;

private:
    void followTheme();
    void openFiles(const QStringList& paths);
    bool mayClose(const QPointer<MapSession>& session);
    void confirmClosing(QCloseEvent* event);

    Preferences m_preferences;
    ViewOptions m_viewOptions;
    Workspace m_workspace;
    JobRunner m_jobs;
    std::optional<Theme> m_theme;
    std::unique_ptr<MainWindow> m_window;
    /// Owned by the window.
    ActionRegistry* m_actions = nullptr;
    /// A child, which outlasts the features.
    ProjectSession* m_project = nullptr;
    CanvasInput* m_canvasInput = nullptr;
    /// Highest priority first.
    QList<FileOpener> m_openers;
    QList<CloseGuard> m_closeGuards;
};

/// Names the application, which decides where its settings and recovery files are kept.
void nameApplication();

} // namespace tilewright
