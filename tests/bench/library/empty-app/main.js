// The baseline for start-up and memory: one window of the app's size, with a word in it.
import { app, BrowserWindow, Menu } from 'electron'

app.setPath('userData', process.env.SWIPEKEEP_HOME)
Menu.setApplicationMenu(null)
app.on('ready', () => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,Empty'))
