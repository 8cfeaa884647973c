<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/table" />
    <item android:drawable="@drawable/cards" android:gravity="center"
        android:width="216dp" android:height="216dp" />
</layer-list>
