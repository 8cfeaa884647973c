<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.example.parlour"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <!-- This covers parties on the local network too. Qt's placeholders for permissions and
         features are left out, as they would add the camera, the microphone and storage. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <!-- The database holds sign-ins and people's own photos, so it stays out of cloud backups. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:allowBackup="false"
        android:appCategory="game"
        android:hardwareAccelerated="true"
        android:icon="@mipmap/parlour"
        android:label="Parlour"
        android:theme="@style/Parlour">

        <!-- Qt runs one activity, so a file or link must go to the one that is open. -->
        <activity
            android:name="org.qtproject.qt.android.bindings.QtActivity"
            android:configChanges="density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">

            <meta-data android:name="android.app.lib_name"
                android:value="-- %%INSERT_APP_LIB_NAME%% --" />
            <meta-data android:name="android.app.extract_android_style" android:value="none" />
            <meta-data android:name="android.app.splash_screen_drawable"
                android:resource="@drawable/launch" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="parlour" />
                <data android:scheme="parlours" />
            </intent-filter>

            <!-- Android gives an ending that it does not know the type octet-stream, and a
                 content address need not show the file's name. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/x-parlour" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
        </activity>
    </application>
</manifest>
