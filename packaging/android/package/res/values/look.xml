<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#17504a</color>

    <style name="Parlour" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
        <item name="android:statusBarColor">@color/table</item>
        <item name="android:navigationBarColor">@color/table</item>
    </style>
</resources>
